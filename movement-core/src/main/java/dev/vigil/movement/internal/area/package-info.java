/** Areas to avoid: their stock shapes, a world's list of them, and the ways round them on open ground. */
@NullMarked
package dev.vigil.movement.internal.area;

import org.jspecify.annotations.NullMarked;
