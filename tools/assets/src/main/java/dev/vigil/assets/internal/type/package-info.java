/** The format's type system: kinds, types and parameters, and how a written value is checked against them and built. */
@NullMarked
package dev.vigil.assets.internal.type;

import org.jspecify.annotations.NullMarked;
