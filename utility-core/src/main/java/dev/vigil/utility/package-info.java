/** Utility scoring: considerations, curves and the scorer. */
@NullMarked
package dev.vigil.utility;

import org.jspecify.annotations.NullMarked;
