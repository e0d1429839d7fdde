/** Movement in explanations and debug drawing. */
@NullMarked
package dev.vigil.movement.internal.debug;

import org.jspecify.annotations.NullMarked;
