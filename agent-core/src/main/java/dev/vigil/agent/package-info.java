/** The kernel. Start at {@link dev.vigil.agent.AiWorld}, then {@link dev.vigil.agent.Task}. */
@NullMarked
package dev.vigil.agent;

import org.jspecify.annotations.NullMarked;
