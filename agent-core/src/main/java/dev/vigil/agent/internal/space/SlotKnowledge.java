package dev.vigil.agent.internal.space;

import dev.vigil.agent.Vec;

/** As {@code Knowledge}, by slots, for passes that should touch no objects. The viewer's actor has an agent. */
public interface SlotKnowledge {
    /** A version that says nothing: ask each time. */
    int UNVERSIONED = -1;

    /**
     * While this gives the same number for a pair, other than {@link #UNVERSIONED}, the other answers stay the same. It is not
     * saved, and may change for no reason.
     */
    default int version(int viewer, int other) {
        return UNVERSIONED;
    }

    /** Whether {@link #locate} gives the place now, and not a memory. */
    boolean isSureOf(int viewer, int other);

    boolean locate(int viewer, int other, Vec out);
}
