package dev.vigil.perception;

import java.util.Arrays;

/**
 * The entries of every {@link Channel}, each channel's side by side in one block. They share these arrays so that sight
 * reads about one cache line for an observer, and so that one agent's crowd reuses the room that another's has left.
 */
final class Entries {
    static final int SMALLEST_BLOCK = 4;

    /** The body's number, doubled, plus 1 while a continuous sense perceives it. */
    int[] keys = new int[0];

    /** The place in {@link Stimuli}; {@link Stimuli#NONE} for an actor that is in sight. */
    int[] stimuli = new int[0];

    /** While it is perceived, since when; otherwise when the forget timer started. */
    long[] times = new long[0];

    /** For each power of two, the first free block, whose first key links to the next. */
    private final int[] firstFree = new int[Integer.SIZE];

    private int used;

    Entries() {
        clear();
    }

    void clear() {
        Arrays.fill(firstFree, -1);
        used = 0;
    }

    /** Returns the start of a block whose capacity is a power of two. */
    int allocate(int capacity) {
        int size = Integer.numberOfTrailingZeros(capacity);
        int start = firstFree[size];
        if (start >= 0) {
            firstFree[size] = keys[start];
            return start;
        }
        start = used;
        used += capacity;
        if (used > keys.length) {
            keys = Arrays.copyOf(keys, 2 * used);
            stimuli = Arrays.copyOf(stimuli, 2 * used);
            times = Arrays.copyOf(times, 2 * used);
        }
        return start;
    }

    void free(int start, int capacity) {
        if (capacity > 0) {
            int size = Integer.numberOfTrailingZeros(capacity);
            keys[start] = firstFree[size];
            firstFree[size] = start;
        }
    }

    void move(int from, int to, int count) {
        System.arraycopy(keys, from, keys, to, count);
        System.arraycopy(stimuli, from, stimuli, to, count);
        System.arraycopy(times, from, times, to, count);
    }
}
