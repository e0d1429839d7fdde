package dev.vigil.agent.internal.run;

import org.jspecify.annotations.Nullable;

/** Remembers which node an exception came from while it unwinds a think. */
public final class ErrorOrigin {
    private @Nullable Throwable blamed;
    private String path = "";
    private String call = "";

    /** Every node on the way up says this. The innermost speaks first, and is believed. */
    public void note(Node node, String what, Throwable thrown) {
        if (blamed != thrown && !(thrown instanceof ThinkStopped)) {
            blamed = thrown;
            path = node.path();
            call = what;
        }
    }

    /** Crashes the agent, naming the node if it is known. */
    void report(AgentState<?> agent, Throwable thrown, CrashHandler crashes) {
        boolean known = blamed == thrown;
        blamed = null;
        crashes.report(agent.actor, agent, known ? path : "", known ? call : "thinking", thrown);
    }
}
