/** The combat circle, which gives each agent a place of its own around a target. */
@NullMarked
package dev.vigil.combat.circle;

import org.jspecify.annotations.NullMarked;
