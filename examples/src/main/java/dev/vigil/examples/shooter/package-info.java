/** A firefight between two squads. {@code SoldierAi} is the behavior; the rest is the game and its staging. */
@NullMarked
package dev.vigil.examples.shooter;

import org.jspecify.annotations.NullMarked;
