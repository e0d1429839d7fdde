package dev.vigil.agent.internal.spi;

import dev.vigil.agent.Child;
import dev.vigil.agent.Slot;

/** One node's slots as a snapshot holds them, before the world has taken it. Those of a run are 0 unless it runs. */
public interface SavedSlots {
    int get(Slot.OfInt slot);

    long get(Slot.OfLong slot);

    boolean isRunning(Child child);

    /** Whether none of these alternatives runs, except perhaps the one at this index. */
    default boolean runsAtMost(Child[] alternatives, int index) {
        for (int i = 0; i < alternatives.length; i++) {
            if (i != index && isRunning(alternatives[i])) {
                return false;
            }
        }
        return true;
    }

    /** Marks a task that would break on some values of its slots. A snapshot that holds them is refused. */
    interface Checker {
        boolean accepts(SavedSlots saved);
    }
}
