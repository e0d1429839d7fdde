/** Brutes and archers take turns against one player: tokens, the combat circle, abilities, poise and hazards. */
@NullMarked
package dev.vigil.examples.arena;

import org.jspecify.annotations.NullMarked;
