package dev.vigil.agent;

/** Unwinds a think whose agent has been stopped. An Error, so that a task's own catch block lets it through. */
final class Halt extends Error {
    private static final long serialVersionUID = 1;

    private Halt() {
        super(null, null, false, false);
    }

    static void ifStopped(Agent<?> agent) {
        if (agent.halted) {
            throw new Halt();
        }
    }
}
