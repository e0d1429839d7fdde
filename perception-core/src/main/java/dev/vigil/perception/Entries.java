package dev.vigil.perception;

import java.util.Arrays;

/**
 * The entries of many {@link Channel}s, each channel's side by side in one block, so that one agent's crowd reuses the
 * room that another's has left.
 *
 * <p>In a <em>pool</em>, blocks stay where they are and are recycled by size. A <em>stream</em> is written anew in each
 * update with no gaps, one observer after another, which lets sight run through memory in order.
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

    private final boolean isStream;

    private Entries(boolean isStream) {
        this.isStream = isStream;
        clear();
    }

    static Entries pool() {
        return new Entries(false);
    }

    static Entries stream() {
        return new Entries(true);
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
        return append(capacity);
    }

    /** Returns the start of a new block after all the others. */
    int append(int capacity) {
        used += capacity;
        if (used > keys.length) {
            keys = Arrays.copyOf(keys, 2 * used);
            stimuli = Arrays.copyOf(stimuli, 2 * used);
            times = Arrays.copyOf(times, 2 * used);
        }
        return used - capacity;
    }

    /** Adds room for one entry to the block that ends here, if that is the last block of a stream. */
    boolean extend(int end) {
        return isStream && end == used && append(1) == end;
    }

    void free(int start, int capacity) {
        if (capacity > 0 && !isStream) {
            int size = Integer.numberOfTrailingZeros(capacity);
            keys[start] = firstFree[size];
            firstFree[size] = start;
        }
    }

    /** Moves the entries from {@code first} up to {@code end} one place on. There are too few to gain by a bulk copy. */
    void openGap(int first, int end) {
        for (int entry = end; entry > first; entry--) {
            keys[entry] = keys[entry - 1];
            stimuli[entry] = stimuli[entry - 1];
            times[entry] = times[entry - 1];
        }
    }

    void copy(int from, Entries target, int to, int count) {
        System.arraycopy(keys, from, target.keys, to, count);
        System.arraycopy(stimuli, from, target.stimuli, to, count);
        System.arraycopy(times, from, target.times, to, count);
    }
}
