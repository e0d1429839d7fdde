package dev.vigil.agent;

import org.jspecify.annotations.Nullable;

/** Remembers which node an exception came from while it unwinds a think. */
final class Blame {
    private @Nullable Throwable blamed;
    private String path = "";
    private String call = "";

    /** Every node on the way up says this. The innermost speaks first, and is believed. */
    void note(Node node, String what, Throwable thrown) {
        if (blamed != thrown && !(thrown instanceof Halt)) {
            blamed = thrown;
            path = node.path();
            call = what;
        }
    }

    /** Crashes the agent, naming the node if it is known. */
    void report(Agent<?> agent, Throwable thrown) {
        boolean known = blamed == thrown;
        blamed = null;
        agent.world.failures.report(agent.actor, agent, known ? path : "", known ? call : "thinking", thrown);
    }
}
