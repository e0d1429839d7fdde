/** Wires combat's parts together for one world, and runs them: the strike phase, the game's commands and snapshots. */
@NullMarked
package dev.vigil.combat.internal.run;

import org.jspecify.annotations.NullMarked;
