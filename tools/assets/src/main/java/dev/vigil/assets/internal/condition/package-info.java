/** Reads conditions that are written as sentences. */
@NullMarked
package dev.vigil.assets.internal.condition;

import org.jspecify.annotations.NullMarked;
