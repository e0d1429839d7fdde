package dev.vigil.agent.internal.spi;

import dev.vigil.agent.Child;

/** A task with children that can say, before it runs, when a child's success is at once its own. */
public interface RelaysSuccess {
    /** Whether it succeeds, and does nothing else, when this child does. The kernel then need not tick it to find that out. */
    boolean succeedsWith(Child child);
}
