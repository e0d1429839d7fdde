package dev.vigil.bt.internal.node;

import dev.vigil.agent.Child;

/** A running selector, as the nodes below it and the checks know it. */
public interface PrioritySelector {
    /** Whether any of its children can come after this one. */
    boolean hasLowerPriorityThan(Child child);
}
