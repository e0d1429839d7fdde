/** Combat in explanations and in the debug drawing. */
@NullMarked
package dev.vigil.combat.internal.debug;

import org.jspecify.annotations.NullMarked;
