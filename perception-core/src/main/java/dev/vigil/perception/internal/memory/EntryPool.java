package dev.vigil.perception.internal.memory;

import dev.vigil.agent.internal.util.Capacity;
import java.util.Arrays;

/**
 * The entries of all channels, each channel's side by side in one block, so that one agent's crowd reuses the room that
 * another's has left. An entry is what one sense knows of one actor. It is named by its place, which holds until its
 * channel gains or drops one, or is sorted.
 */
public final class EntryPool {
    private static final int NO_BLOCK = -1;
    private static final long KEY_BITS = 0xFFFF_FFFFL;

    /** For each power of two, the first free block of that size, whose head holds the start of the next. */
    private final int[] firstFree = new int[Integer.SIZE];

    /** The percept, the target and the held bit in one word, so that a search reads a cache line or two. */
    private long[] heads = {};

    /** Two for each entry: its time, and the bits of its strength. */
    private long[] details = {};

    private int used;

    EntryPool() {
        clear();
    }

    /** Its number in the {@link TargetTable}. */
    public int target(int entry) {
        return (int) heads[entry] >>> 1;
    }

    /** Whether a continuous sense is perceiving the target, so that the timer does not run. */
    public boolean isHeld(int entry) {
        return heldBit(entry) != 0;
    }

    /** {@link #isHeld} as 1 or 0, for a loop that must not branch. */
    public int heldBit(int entry) {
        return (int) heads[entry] & 1;
    }

    /** Its number in the {@link PerceptPool}; none for an actor in plain sight. */
    int percept(int entry) {
        return (int) (heads[entry] >>> Integer.SIZE);
    }

    /** While it is held, since when; otherwise when the forget timer started. */
    public long since(int entry) {
        return details[2 * entry];
    }

    double strength(int entry) {
        return Double.longBitsToDouble(details[2 * entry + 1]);
    }

    /** When the forget timer started; never, while it is held. */
    long timerStart(int entry) {
        return since(entry) | (long) -heldBit(entry) >>> 1;
    }

    void set(int entry, int target, boolean held, long since) {
        heads[entry] = (heads[entry] & ~KEY_BITS) | (long) target << 1 | (held ? 1 : 0);
        details[2 * entry] = since;
    }

    void setPercept(int entry, int percept, double strength) {
        heads[entry] = (long) percept << Integer.SIZE | (heads[entry] & KEY_BITS);
        details[2 * entry + 1] = Double.doubleToRawLongBits(strength);
    }

    void copy(int from, int to) {
        heads[to] = heads[from];
        details[2 * to] = details[2 * from];
        details[2 * to + 1] = details[2 * from + 1];
    }

    void swap(int entry, int other) {
        swap(heads, entry, other);
        swap(details, 2 * entry, 2 * other);
        swap(details, 2 * entry + 1, 2 * other + 1);
    }

    private static void swap(long[] words, int one, int other) {
        long word = words[one];
        words[one] = words[other];
        words[other] = word;
    }

    void copy(int from, EntryPool pool, int to, int count) {
        System.arraycopy(heads, from, pool.heads, to, count);
        System.arraycopy(details, 2 * from, pool.details, 2 * to, 2 * count);
    }

    /** Returns the start of a block whose capacity is a power of two. */
    int allocate(int capacity) {
        int size = Integer.numberOfTrailingZeros(capacity);
        int start = firstFree[size];
        if (start != NO_BLOCK) {
            firstFree[size] = (int) heads[start];
            return start;
        }
        used += capacity;
        if (used > heads.length) {
            heads = Arrays.copyOf(heads, Capacity.forRows(used));
            details = Arrays.copyOf(details, 2 * heads.length);
        }
        return used - capacity;
    }

    void free(int start, int capacity) {
        if (capacity > 0) {
            int size = Integer.numberOfTrailingZeros(capacity);
            heads[start] = firstFree[size];
            firstFree[size] = start;
        }
    }

    void clear() {
        Arrays.fill(firstFree, NO_BLOCK);
        used = 0;
    }

    /** Gives all that it holds to another pool, and starts again, empty, with that pool's room. */
    void handOverTo(EntryPool other) {
        long[] otherHeads = other.heads;
        long[] otherDetails = other.details;
        other.heads = heads;
        other.details = details;
        heads = otherHeads;
        details = otherDetails;
        clear();
    }

    void reserveAsMuchAs(EntryPool other) {
        if (heads.length < other.heads.length) {
            heads = new long[other.heads.length];
            details = new long[other.details.length];
        }
    }
}
