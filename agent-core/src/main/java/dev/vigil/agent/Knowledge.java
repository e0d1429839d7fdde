package dev.vigil.agent;

/**
 * What agents know of other actors. An installed {@link AiSystem} that implements this answers {@link Agent#perceives}
 * and {@link Agent#locate}; with none, every agent knows the live pose of every actor.
 */
public interface Knowledge {
    boolean perceives(Agent<?> agent, AiActor other);

    /** Copies the last known position into {@code out}, or returns false if there is none. */
    boolean locate(Agent<?> agent, AiActor other, Vec out);
}
