package dev.vigil.agent.internal.run;

/** Unwinds a think whose agent has been stopped. An Error, so that a task's own catch block lets it through. */
final class ThinkStopped extends Error {
    private static final long serialVersionUID = 1;

    private ThinkStopped() {
        super(null, null, false, false);
    }

    static void ifStopped(AgentState<?> agent) {
        if (agent.halted) {
            throw new ThinkStopped();
        }
    }
}
