package dev.vigil.perception.internal.memory;

import dev.vigil.agent.internal.Capacity;
import java.util.Arrays;

/**
 * The entries of all channels, each channel's side by side in one block, so that one agent's crowd reuses the room that
 * another's has left. An entry is what a walk over a memory reads: whom it is about, and its timer. It is named by its
 * place, which holds until its channel gains or drops one.
 */
public final class EntryPool {
    private static final int NO_BLOCK = -1;

    /** For each power of two, the first free block of that size, which holds the start of the next. */
    private final int[] firstFree = new int[Integer.SIZE];

    /** Two for each entry, so that a channel's few share a cache line: its record, target and held bit; then its time. */
    private long[] words = {};

    private int used;

    EntryPool() {
        clear();
    }

    /** Its number in the {@link TargetTable}. */
    public int target(int entry) {
        return (int) words[2 * entry] >>> 1;
    }

    /** Whether a continuous sense is perceiving the target, so that the timer does not run. */
    public boolean isHeld(int entry) {
        return heldBit(entry) != 0;
    }

    /** {@link #isHeld} as 1 or 0, for a loop that must not branch. */
    public int heldBit(int entry) {
        return (int) words[2 * entry] & 1;
    }

    /** Its number in the {@link RecordTable}. */
    public int record(int entry) {
        return (int) (words[2 * entry] >>> Integer.SIZE);
    }

    /** While it is held, since when; otherwise when the forget timer started. */
    public long since(int entry) {
        return words[2 * entry + 1];
    }

    /** When the forget timer started; never, while it is held. */
    long timerStart(int entry) {
        return since(entry) | (long) -heldBit(entry) >>> 1;
    }

    void set(int entry, int target, int record, boolean held, long since) {
        words[2 * entry] = (long) record << Integer.SIZE | (long) target << 1 | (held ? 1 : 0);
        words[2 * entry + 1] = since;
    }

    void copy(int from, int to) {
        words[2 * to] = words[2 * from];
        words[2 * to + 1] = words[2 * from + 1];
    }

    void copy(int from, int to, int count) {
        System.arraycopy(words, 2 * from, words, 2 * to, 2 * count);
    }

    /** Returns the start of a block whose capacity is a power of two. */
    int allocate(int capacity) {
        int size = Integer.numberOfTrailingZeros(capacity);
        int start = firstFree[size];
        if (start != NO_BLOCK) {
            firstFree[size] = (int) words[2 * start];
            return start;
        }
        used += capacity;
        if (2 * used > words.length) {
            words = Arrays.copyOf(words, 2 * Capacity.forRows(used));
        }
        return used - capacity;
    }

    void free(int start, int capacity) {
        if (capacity > 0) {
            int size = Integer.numberOfTrailingZeros(capacity);
            words[2 * start] = firstFree[size];
            firstFree[size] = start;
        }
    }

    void clear() {
        Arrays.fill(firstFree, NO_BLOCK);
        used = 0;
    }

    /** Gives all that it holds to a new pool, and starts again with no room. */
    EntryPool handOver() {
        EntryPool old = new EntryPool();
        old.words = words;
        words = new long[0];
        clear();
        return old;
    }
}
