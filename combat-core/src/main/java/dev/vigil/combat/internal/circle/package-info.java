/** The combat circle: who claims a place around whom, how sectors are given out, and the way to them. */
@NullMarked
package dev.vigil.combat.internal.circle;

import org.jspecify.annotations.NullMarked;
