/** A guard that patrols, investigates, chases and gives up. Start with {@link dev.vigil.examples.guard.GuardAi}. */
@NullMarked
package dev.vigil.examples.guard;

import org.jspecify.annotations.NullMarked;
