package dev.vigil.perception.internal.memory;

import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.util.Capacity;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.sense.PerceptPool;
import dev.vigil.perception.internal.sense.SenseSettings;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * A <em>channel</em> is one sense of one agent: its settings, and an entry for each actor that it perceives or remembers.
 * Its number lasts as long as the agent.
 *
 * <p>A few entries lie in any order, which makes them cheap to add and drop; many are kept in order of id, to be found by
 * halving. Call {@link #sort} before a walk whose order shows.
 */
public final class ChannelTable {
    public static final int NONE = -1;

    private static final int SMALLEST_BLOCK = 2;

    /** The blocks are out of order once one in so many has moved. */
    private static final int MOVES_SHARE = 8;

    /** Up to so many entries, looking at each is quicker than halving. */
    private static final int FEW = 16;

    private final EntryPool entries;
    private final TargetTable targets;
    private final IntList free = new IntList();

    private SenseSettings[] settings = {};
    private int[] owners = {};
    private int[] siblings = {};
    private boolean[] enabled = {};
    private boolean[] sorted = {};
    private int[] starts = {};
    private int[] sizes = {};
    private int[] capacities = {};
    private long[] dues = {};
    private int limit;

    /** What {@link #keepInOrder} copies into. */
    private EntryPool spare = new EntryPool();

    /** How many blocks have moved since it did. */
    private int moves;

    /** Lowered by each timer that starts, for {@link Expiry}. */
    long earliest;

    ChannelTable(EntryPool entries, TargetTable targets) {
        this.entries = entries;
        this.targets = targets;
    }

    public SenseSettings settings(int channel) {
        return settings[channel];
    }

    /** Its agent's row in the {@link MemoryTable}. */
    public int owner(int channel) {
        return owners[channel];
    }

    /** The owner's next channel, in order of the senses' names. */
    public int next(int channel) {
        return siblings[channel];
    }

    /** Whether the game has left it switched on. */
    public boolean isEnabled(int channel) {
        return enabled[channel];
    }

    public void setEnabled(int channel, boolean on) {
        enabled[channel] = on;
    }

    /** Its first entry. */
    public int start(int channel) {
        return starts[channel];
    }

    /** The place after its last entry. */
    public int end(int channel) {
        return starts[channel] + sizes[channel];
    }

    /** Of all channels. */
    public int entryCount() {
        int count = 0;
        for (int channel = 0; channel < limit; channel++) {
            count += sizes[channel];
        }
        return count;
    }

    /** None of its timers runs out before this time. */
    public long due(int channel) {
        return dues[channel];
    }

    /** Replaces the contents of {@code out} with those of some channels that are due. */
    void findDue(IntList among, long now, IntList out) {
        int[] all = among.items;
        int[] found = out.reserve(among.size + 1);
        long[] times = dues;
        int count = 0;
        for (int i = 0, size = among.size; i < size; i++) {
            int channel = all[i];
            found[count] = channel;
            // 1 if it is due, with no branch to mispredict.
            count += (int) ((times[channel] - now - 1) >>> 63);
        }
        out.size = count;
    }

    void setDue(int channel, long time) {
        dues[channel] = time;
    }

    void noteTimer(int channel, long due) {
        if (due < dues[channel]) {
            dues[channel] = due;
            earliest = Math.min(earliest, due);
        }
    }

    void setNext(int channel, int next) {
        siblings[channel] = next;
    }

    void setSettings(int channel, SenseSettings changed) {
        settings[channel] = changed;
    }

    int add(int owner, SenseSettings first) {
        int channel = free.size > 0 ? free.removeLast() : limit++;
        if (channel == owners.length) {
            resize(Capacity.forRows(limit));
        }
        settings[channel] = first;
        owners[channel] = owner;
        enabled[channel] = true;
        sorted[channel] = true;
        starts[channel] = 0;
        sizes[channel] = 0;
        capacities[channel] = 0;
        dues[channel] = Ticks.NEVER;
        return channel;
    }

    private void resize(int capacity) {
        settings = Arrays.copyOf(settings, capacity);
        owners = Arrays.copyOf(owners, capacity);
        siblings = Arrays.copyOf(siblings, capacity);
        enabled = Arrays.copyOf(enabled, capacity);
        sorted = Arrays.copyOf(sorted, capacity);
        starts = Arrays.copyOf(starts, capacity);
        sizes = Arrays.copyOf(sizes, capacity);
        capacities = Arrays.copyOf(capacities, capacity);
        dues = Arrays.copyOf(dues, capacity);
    }

    void remove(int channel) {
        sizes[channel] = 0;
        trim(channel);
        free.add(channel);
    }

    /** The target's entry, or {@link #NONE}. The target may be {@link TargetTable#NONE}. */
    public int find(int channel, int target) {
        int end = end(channel);
        if (sizes[channel] > FEW && target != TargetTable.NONE) {
            int entry = placeOf(channel, target);
            return entry < end && entries.target(entry) == target ? entry : NONE;
        }
        for (int entry = starts[channel]; entry < end; entry++) {
            if (entries.target(entry) == target) {
                return entry;
            }
        }
        return NONE;
    }

    public boolean isHolding(int channel, int target) {
        int entry = find(channel, target);
        return entry != NONE && entries.isHeld(entry);
    }

    /** Where the target's entry is, or would go, in a channel that is sorted. */
    int placeOf(int channel, int target) {
        long id = targets.id(target);
        int at = starts[channel];
        // By arithmetic, since each half is a coin toss.
        for (int left = sizes[channel]; left > 1; left -= left >>> 1) {
            long other = targets.id(entries.target(at + (left >>> 1) - 1));
            long difference = other - id;
            long isLess = (difference ^ ((other ^ id) & (difference ^ other))) >> 63;
            at += (left >>> 1) & (int) isLess;
        }
        while (at < end(channel) && targets.precedes(entries.target(at), target)) {
            at++;
        }
        return at;
    }

    /** Whether it is so large that its entries are in order, and stay so when one is dropped. */
    boolean keepsOrder(int channel) {
        return sizes[channel] > FEW;
    }

    /** Puts its entries in order of id. They stay so until one is added or dropped. */
    public void sort(int channel) {
        if (sorted[channel]) {
            return;
        }
        sorted[channel] = true;
        int start = starts[channel];
        for (int next = start + 1; next < end(channel); next++) {
            for (int at = next; at > start && targets.precedes(entries.target(at), entries.target(at - 1)); at--) {
                entries.swap(at, at - 1);
            }
        }
    }

    /** Returns a place for a target that has no entry, with no percept. */
    int insert(int channel, int target) {
        int size = sizes[channel];
        if (size == capacities[channel]) {
            relocate(channel);
        }
        int end = starts[channel] + size;
        int entry = end;
        if (size < FEW) {
            sorted[channel] = size == 0;
        } else {
            sort(channel);
            entry = placeOf(channel, target);
            entries.copy(entry, entries, entry + 1, end - entry);
        }
        sizes[channel]++;
        entries.setPercept(entry, PerceptPool.NONE, 0);
        return entry;
    }

    /** Moves no entry that lies before this one. */
    void delete(int channel, int entry) {
        int last = end(channel) - 1;
        if (sizes[channel] <= FEW) {
            entries.copy(last, entry);
            sorted[channel] = false;
        } else {
            entries.copy(entry + 1, entries, entry, last - entry);
        }
        sizes[channel]--;
    }

    /** Gives back the room that it no longer needs. */
    void trim(int channel) {
        if (sizes[channel] == 0) {
            entries.free(starts[channel], capacities[channel]);
            capacities[channel] = 0;
        } else if (sizes[channel] < capacities[channel] / 4) {
            relocate(channel);
        }
    }

    /** Moves it to the smallest block that has room for one more. */
    private void relocate(int channel) {
        int capacity = roomFor(sizes[channel]);
        int start = entries.allocate(capacity);
        moves++;
        entries.copy(starts[channel], entries, start, sizes[channel]);
        entries.free(starts[channel], capacities[channel]);
        starts[channel] = start;
        capacities[channel] = capacity;
    }

    private static int roomFor(int size) {
        return Math.max(SMALLEST_BLOCK, 2 * Integer.highestOneBit(size));
    }

    void clear() {
        entries.clear();
        free.clear();
        limit = 0;
    }

    /** For a caller that reads most channels in each update: lays the blocks out in order again, once many have moved. */
    public void keepInOrder() {
        spare.reserveAsMuchAs(entries);
        if (moves > limit / MOVES_SHARE) {
            repack();
        }
    }

    private void repack() {
        moves = 0;
        entries.handOverTo(spare);
        for (int channel = 0; channel < limit; channel++) {
            int start = sizes[channel] == 0 ? 0 : entries.allocate(capacities[channel]);
            spare.copy(sizes[channel] == 0 ? 0 : starts[channel], entries, start, sizes[channel]);
            starts[channel] = start;
        }
    }

    /** Moves every entry into a pool that is just large enough. */
    void compact(IntUnaryOperator movedPercepts) {
        spare = new EntryPool();
        repack();
        spare = new EntryPool();
        for (int channel = 0; channel < limit; channel++) {
            for (int entry = starts[channel]; entry < end(channel); entry++) {
                entries.setPercept(entry, movedPercepts.applyAsInt(entries.percept(entry)), entries.strength(entry));
            }
        }
    }
}
