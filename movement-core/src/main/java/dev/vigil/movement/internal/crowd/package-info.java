/** How bodies give way to their neighbours. */
@NullMarked
package dev.vigil.movement.internal.crowd;

import org.jspecify.annotations.NullMarked;
