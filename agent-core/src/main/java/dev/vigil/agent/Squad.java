package dev.vigil.agent;

import java.util.List;

/**
 * A group of agents that share the keys declared {@code shared()}. Get one from {@link AiWorld#squad}.
 *
 * <p>Only Vigil extends it, so it may gain methods.
 */
public abstract class Squad {
    /** For Vigil alone. */
    protected Squad() {}

    public abstract String name();

    /** The shared keys. A change wakes the observers of every member. */
    public abstract Blackboard board();

    /** A live view, in the order of joining. */
    public abstract List<Agent<?>> members();

    /**
     * Takes every member out and unsets every key, after which the squad costs nothing and is in no snapshot. The handle stays
     * good, and agents can join it again. Safe from any callback.
     */
    public abstract void disband();
}
