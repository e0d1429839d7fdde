package dev.vigil.perception.internal.memory;

import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.Capacity;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.sense.SenseSettings;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * A <em>channel</em> is one sense of one agent: its settings, and an entry for each actor that it perceives or remembers,
 * in order of id. Its number lasts as long as the agent.
 */
public final class ChannelTable {
    public static final int NONE = -1;

    private static final int SMALLEST_BLOCK = 2;

    /** Up to so many entries, looking at each is quicker than halving. */
    private static final int FEW = 16;

    private final EntryPool entries;
    private final TargetTable targets;
    private final IntList free = new IntList();

    private SenseSettings[] settings = {};
    private int[] owners = {};
    private int[] siblings = {};
    private boolean[] enabled = {};
    private int[] starts = {};
    private int[] sizes = {};
    private int[] capacities = {};
    private long[] dues = {};
    private int limit;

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

    /** None of its timers runs out before this time. */
    public long due(int channel) {
        return dues[channel];
    }

    void setDue(int channel, long time) {
        dues[channel] = time;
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
        starts = Arrays.copyOf(starts, capacity);
        sizes = Arrays.copyOf(sizes, capacity);
        capacities = Arrays.copyOf(capacities, capacity);
        dues = Arrays.copyOf(dues, capacity);
    }

    void remove(int channel) {
        truncate(channel, 0);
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

    /** Where the target's entry is, or would go. */
    int placeOf(int channel, int target) {
        int low = starts[channel];
        int high = end(channel);
        while (high - low > FEW) {
            int middle = (low + high) >>> 1;
            if (targets.precedes(entries.target(middle), target)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        while (low < high && targets.precedes(entries.target(low), target)) {
            low++;
        }
        return low;
    }

    /** Makes a gap at the place that {@link #placeOf} gave, and returns where the gap is now. */
    int insert(int channel, int place) {
        int index = place - starts[channel];
        if (sizes[channel] == capacities[channel]) {
            relocate(channel);
        }
        int entry = starts[channel] + index;
        int behind = sizes[channel]++ - index;
        if (behind > FEW) {
            entries.copy(entry, entry + 1, behind);
        } else {
            for (int to = entry + behind; to > entry; to--) {
                entries.copy(to - 1, to);
            }
        }
        return entry;
    }

    void delete(int channel, int entry) {
        entries.copy(entry + 1, entry, end(channel) - entry - 1);
        truncate(channel, sizes[channel] - 1);
    }

    /** Keeps only the first so many entries. */
    void truncate(int channel, int size) {
        sizes[channel] = size;
        if (size == 0) {
            entries.free(starts[channel], capacities[channel]);
            capacities[channel] = 0;
        } else if (size < capacities[channel] / 4) {
            relocate(channel);
        }
    }

    /** Moves it to the smallest block that has room for one more. */
    private void relocate(int channel) {
        int capacity = roomFor(sizes[channel]);
        int start = entries.allocate(capacity);
        entries.copy(starts[channel], start, sizes[channel]);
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

    /** Moves every entry into a pool that is just large enough. */
    void compact(IntUnaryOperator movedRecords) {
        EntryPool old = entries.handOver();
        for (int channel = 0; channel < limit; channel++) {
            int from = starts[channel];
            capacities[channel] = sizes[channel] == 0 ? 0 : roomFor(sizes[channel]);
            starts[channel] = sizes[channel] == 0 ? 0 : entries.allocate(capacities[channel]);
            for (int entry = starts[channel]; entry < end(channel); entry++, from++) {
                int record = movedRecords.applyAsInt(old.record(from));
                entries.set(entry, old.target(from), record, old.isHeld(from), old.since(from));
            }
        }
    }
}
