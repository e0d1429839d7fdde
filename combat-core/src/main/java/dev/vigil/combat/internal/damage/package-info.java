/** What hits and effects do to fighters: damage, staggers, deaths, and whatever falls due afterwards. */
@NullMarked
package dev.vigil.combat.internal.damage;

import org.jspecify.annotations.NullMarked;
