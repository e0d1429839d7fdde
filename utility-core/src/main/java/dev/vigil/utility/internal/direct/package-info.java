/** Serves a brain that the game calls directly, with each agent's state on its blackboard. */
@NullMarked
package dev.vigil.utility.internal.direct;

import org.jspecify.annotations.NullMarked;
