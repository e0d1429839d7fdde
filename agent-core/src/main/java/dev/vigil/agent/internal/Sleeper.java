package dev.vigil.agent.internal;

import dev.vigil.agent.Agent;

/** What every task's context can be cast to and kept as, so that a system can wake the task with no event. */
public interface Sleeper {
    /** Has the task ticked in the agent's next think. The task must be running for that agent. */
    void wake(Agent<?> agent);
}
