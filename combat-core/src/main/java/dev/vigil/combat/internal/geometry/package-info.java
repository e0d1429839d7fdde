/** Directions, rotations, motion through one update, and what the level's walls and floors allow. */
@NullMarked
package dev.vigil.combat.internal.geometry;

import org.jspecify.annotations.NullMarked;
