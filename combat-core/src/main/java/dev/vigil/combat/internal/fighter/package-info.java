/** Each fighter's state, the roster of all of them, and the starting and ending of their abilities. */
@NullMarked
package dev.vigil.combat.internal.fighter;

import org.jspecify.annotations.NullMarked;
