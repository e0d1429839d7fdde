package dev.vigil.perception.internal.sight;

import dev.vigil.perception.internal.memory.MemoryTable;
import dev.vigil.perception.internal.sense.AttitudeMask;

/** The sides that some observer would detect, so that the poses of the others need not be read. */
final class WantedSides {
    /** With more kinds of observer than this, finding out beforehand costs more than it saves. */
    private static final int MOST = 8;

    private final MemoryTable memories;

    // One observer for each pair of a side and an attitude mask.
    private final int[] rows = new int[MOST];
    private final int[] sides = new int[MOST];
    private final int[] masks = new int[MOST];
    private int count;
    private boolean everyone;

    WantedSides(MemoryTable memories) {
        this.memories = memories;
    }

    void clear() {
        count = 0;
        everyone = false;
    }

    void add(int row, int side, int attitudes) {
        if (everyone) {
            return;
        }
        for (int i = 0; i < count; i++) {
            if (sides[i] == side && masks[i] == attitudes) {
                return;
            }
        }
        everyone = attitudes == AttitudeMask.ALL || count == MOST;
        if (!everyone) {
            rows[count] = row;
            sides[count] = side;
            masks[count++] = attitudes;
        }
    }

    boolean contains(int side) {
        boolean wanted = everyone;
        for (int i = 0; i < count && !wanted; i++) {
            wanted = memories.admits(rows[i], masks[i], side);
        }
        return wanted;
    }
}
