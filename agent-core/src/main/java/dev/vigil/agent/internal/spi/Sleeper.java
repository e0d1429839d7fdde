package dev.vigil.agent.internal.spi;

import dev.vigil.agent.Agent;

/**
 * A node, for a system to keep; {@link DeciderContext#of(Child)} gives one. Prefer {@link Agent#wake} and {@link
 * Agent#abort}: this is for a task with no lease, and for an abort that cannot wait until the system's hook returns.
 */
public interface Sleeper {
    /** Has the task ticked in the agent's next think. The task must be running for that agent. */
    void wake(Agent<?> agent);

    /**
     * Aborts the node and all below it at once, uninterruptible work included, if it is running. Its parent is ticked in
     * the agent's next think, and finds it not running. Call it from a system's hook, never while an agent thinks.
     */
    void abort(Agent<?> agent, String cause);
}
