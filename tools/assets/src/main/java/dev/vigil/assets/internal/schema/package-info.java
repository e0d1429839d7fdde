/** Writes a vocabulary out, as a JSON Schema for editors and as a reference page for people. */
@NullMarked
package dev.vigil.assets.internal.schema;

import org.jspecify.annotations.NullMarked;
