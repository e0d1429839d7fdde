/** Combat: tokens, the combat circle, abilities, strikes and poise. */
@NullMarked
package dev.vigil.combat;

import org.jspecify.annotations.NullMarked;
