package dev.vigil.agent.internal.space;

import dev.vigil.agent.Vec;

/** As {@code Knowledge}, by slots, for passes that should touch no objects. The viewer's actor has an agent. */
public interface SlotKnowledge {
    /** Whether {@link #locate} gives the place now, and not a memory. */
    boolean isSureOf(int viewer, int other);

    boolean locate(int viewer, int other, Vec out);
}
