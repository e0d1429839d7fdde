/** Moving bodies: along their paths with the stock mover or the game's, turning them, and knocking them back. */
@NullMarked
package dev.vigil.movement.internal.follow;

import org.jspecify.annotations.NullMarked;
