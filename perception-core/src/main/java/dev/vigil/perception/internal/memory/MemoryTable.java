package dev.vigil.perception.internal.memory;

import dev.vigil.agent.Agent;
import dev.vigil.agent.internal.space.Diplomacy;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.space.SlotKnowledge;
import dev.vigil.agent.internal.util.Capacity;
import dev.vigil.perception.Sense;
import dev.vigil.perception.internal.list.Columns;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.sense.AttitudeMask;
import dev.vigil.perception.internal.sense.SenseSettings;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A row for each agent that has a sense or tracks a target. A row's number lasts as long as its agent, so other tables are
 * indexed by it. It must not show in any result: agents go in the order in which they first got a sense.
 */
public final class MemoryTable {
    public static final int NONE = -1;

    /** Orders rows as {@link #inOrder} does. */
    public final IntList.Order byRank = this::precedes;

    private final PoseTable poses;
    private final Diplomacy diplomacy;
    private final ChannelTable channels;
    private final IntList inOrder = new IntList();
    private final IntList free = new IntList();

    private @Nullable Agent<?>[] agents = {};
    private int[] slots = {};
    private int[] ranks = {};
    private int[] firstChannels = {};

    /** The {@link #update} in which what each row knows last changed. */
    private int[] changedIn = {};

    /** An actor can be possessed anew before its former agent has ended, so the rows of a slot are chained. */
    private int[] formerRows = {};

    private int[] rowOfSlot = {};
    private int limit;
    private int version;

    /** Counts updates, and starts again from 0 in place of overflowing. */
    private int update;

    MemoryTable(PoseTable poses, Diplomacy diplomacy, ChannelTable channels) {
        this.poses = poses;
        this.diplomacy = diplomacy;
        this.channels = channels;
    }

    /** How many rows it has room for: the size for a table that is indexed by them. */
    public int capacity() {
        return agents.length;
    }

    /** Changes whenever a row, a sense or an agent's actor does. */
    public int version() {
        return version;
    }

    public void beginUpdate() {
        update = (update + 1) & Integer.MAX_VALUE;
    }

    void noteChange(int row) {
        changedIn[row] = update;
    }

    /** The same for as long as the row's entries are. It says nothing in the update of a change, whose stimuli are still new. */
    int knowledgeVersion(int row) {
        return changedIn[row] == update ? SlotKnowledge.UNVERSIONED : changedIn[row];
    }

    /** The rows, among which may be some that are not {@linkplain #isInUse in use}. */
    public IntList inOrder() {
        return inOrder;
    }

    private boolean precedes(int row, int other) {
        return ranks[row] < ranks[other];
    }

    public boolean isInUse(int row) {
        return agents[row] != null;
    }

    public Agent<?> agent(int row) {
        return Objects.requireNonNull(agents[row]);
    }

    /** Its actor's place in the {@link PoseTable}. */
    public int slot(int row) {
        return slots[row];
    }

    /** The row of the agent that possesses the actor in a slot, or {@link #NONE}. */
    public int rowAt(int slot) {
        return slot != PoseTable.NONE && slot < rowOfSlot.length ? rowOfSlot[slot] : NONE;
    }

    /** The agent's row, or {@link #NONE}. */
    public int rowOf(Agent<?> agent) {
        int row = rowAt(poses.slotOf(agent.actor()));
        while (row != NONE && agents[row] != agent) {
            row = formerRows[row];
        }
        return row;
    }

    /** Starts a walk with {@link ChannelTable#next}. The row may be {@link #NONE}, which has no channels. */
    public int firstChannel(int row) {
        return row == NONE ? ChannelTable.NONE : firstChannels[row];
    }

    /** The row's channel for a sense, or {@link ChannelTable#NONE}. */
    public int channel(int row, Sense sense) {
        int channel = firstChannel(row);
        while (channel != ChannelTable.NONE && !channels.settings(channel).sense.equals(sense)) {
            channel = channels.next(channel);
        }
        return channel;
    }

    /** Whether a channel is switched on, and its agent is alive. */
    public boolean isOn(int channel) {
        return channels.isEnabled(channel) && !poses.isDead(slots[channels.owner(channel)]);
    }

    /** Whether the agent's attitude to a side is in an {@link AttitudeMask}. */
    public boolean admits(int row, int attitudes, int side) {
        return attitudes == AttitudeMask.ALL
                || AttitudeMask.has(attitudes, diplomacy.attitude(poses.side(slots[row]), side));
    }

    /** The agent's row, which is made if it has none. The agent must not have ended. */
    public int obtain(Agent<?> agent) {
        int row = rowOf(agent);
        if (row != NONE) {
            return row;
        }
        row = free.size > 0 ? free.removeLast() : limit++;
        if (row == agents.length) {
            resize(Capacity.forRows(limit));
        }
        agents[row] = agent;
        firstChannels[row] = ChannelTable.NONE;
        ranks[row] = inOrder.size;
        inOrder.add(row);
        enterSlot(row);
        return row;
    }

    private void resize(int capacity) {
        agents = Arrays.copyOf(agents, capacity);
        slots = Arrays.copyOf(slots, capacity);
        ranks = Arrays.copyOf(ranks, capacity);
        firstChannels = Arrays.copyOf(firstChannels, capacity);
        formerRows = Arrays.copyOf(formerRows, capacity);
        changedIn = Arrays.copyOf(changedIn, capacity);
    }

    private void enterSlot(int row) {
        int slot = poses.slotOf(agent(row).actor());
        if (slot >= rowOfSlot.length) {
            rowOfSlot = Columns.grown(rowOfSlot, Capacity.forRows(poses.limit()), NONE);
        }
        slots[row] = slot;
        formerRows[row] = rowOfSlot[slot];
        rowOfSlot[slot] = row;
        noteChange(row);
        version++;
    }

    private void leaveSlot(int row) {
        int later = rowOfSlot[slots[row]];
        if (later == row) {
            rowOfSlot[slots[row]] = formerRows[row];
        } else {
            while (formerRows[later] != row) {
                later = formerRows[later];
            }
            formerRows[later] = formerRows[row];
        }
        version++;
    }

    /** Follows an agent to its new actor. Returns its row, or {@link #NONE}. */
    public int transfer(Agent<?> agent) {
        for (int row = 0; row < limit; row++) {
            if (agents[row] == agent) {
                leaveSlot(row);
                enterSlot(row);
                return row;
            }
        }
        return NONE;
    }

    /** Gives the row a sense, or new settings for one that it has, and returns the channel. */
    int tune(int row, SenseSettings settings) {
        version++;
        noteChange(row);
        int channel = channel(row, settings.sense);
        if (channel == ChannelTable.NONE) {
            return addChannel(row, settings);
        }
        if (channels.settings(channel).sense.isContinuous() != settings.sense.isContinuous()) {
            throw new IllegalArgumentException(
                    "sense '" + settings.sense + "' is both continuous and instant: rename one");
        }
        channels.setSettings(channel, settings);
        return channel;
    }

    private int addChannel(int row, SenseSettings settings) {
        int before = ChannelTable.NONE;
        int after = firstChannels[row];
        while (after != ChannelTable.NONE
                && channels.settings(after).sense.name().compareTo(settings.sense.name()) < 0) {
            before = after;
            after = channels.next(after);
        }
        int channel = channels.add(row, settings);
        channels.setNext(channel, after);
        if (before == ChannelTable.NONE) {
            firstChannels[row] = channel;
        } else {
            channels.setNext(before, channel);
        }
        return channel;
    }

    /** The number is not reused until {@link #closeGaps}. */
    void remove(int row) {
        leaveSlot(row);
        agents[row] = null;
        firstChannels[row] = ChannelTable.NONE;
    }

    void closeGaps() {
        int kept = 0;
        for (int i = 0; i < inOrder.size; i++) {
            int row = inOrder.items[i];
            if (isInUse(row)) {
                ranks[row] = kept;
                inOrder.items[kept++] = row;
            } else {
                free.add(row);
            }
        }
        inOrder.size = kept;
    }

    void clear() {
        Arrays.fill(agents, null);
        Arrays.fill(rowOfSlot, NONE);
        inOrder.clear();
        free.clear();
        limit = 0;
        version++;
        beginUpdate();
    }
}
