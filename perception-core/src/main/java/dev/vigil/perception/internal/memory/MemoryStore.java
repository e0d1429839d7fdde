package dev.vigil.perception.internal.memory;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.spi.WorldInternals;
import dev.vigil.perception.internal.sense.AttitudeMask;
import dev.vigil.perception.internal.sense.PerceptPool;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The tables of one world's memories. {@link MemoryReader} answers from them, and {@link MemoryWriter} changes them. */
public final class MemoryStore {
    public final AiWorld world;
    public final PoseTable poses;
    public final PerceptPool percepts = new PerceptPool();
    public final EntryPool entries = new EntryPool();
    public final ClueTable clues = new ClueTable(percepts);
    public final TargetTable targets;
    public final KnowerIndex knowers = new KnowerIndex();
    public final ChannelTable channels;
    public final MemoryTable memories;
    public final ChannelLists lists;
    public final SightingHistory history;

    public MemoryStore(AiWorld world) {
        this.world = world;
        poses = WorldInternals.of(world).poses();
        targets = new TargetTable(poses);

        channels = new ChannelTable(entries, targets);
        memories = new MemoryTable(poses, WorldInternals.of(world).diplomacy(), channels);
        lists = new ChannelLists(memories, channels);
        history = new SightingHistory(targets);
    }

    public long now() {
        return world.exactTime();
    }

    /** The agent's row, which is made if it has none. */
    public int enlist(Agent<?> agent) {
        int row = memories.obtain(agent);
        clues.makeRoom(memories.capacity());
        return row;
    }

    /** Whose channel it is. */
    public Agent<?> agentOf(int channel) {
        return memories.agent(channels.owner(channel));
    }

    /** The entry takes a hold of its own on the percept. */
    public void setPercept(int channel, int entry, int percept, double strength) {
        memories.noteChange(channels.owner(channel));
        entries.setPercept(entry, percepts.swap(entries.percept(entry), percept), strength);
    }

    /** Whom an entry is about; null for nobody. */
    public @Nullable AiActor actorOf(int entry) {
        return targets.actor(entries.target(entry));
    }

    /** Whether a channel notices this actor, by its attitude. */
    public boolean detects(int channel, AiActor actor) {
        return AttitudeMask.admit(
                channels.settings(channel).attitudes, agentOf(channel).actor(), actor);
    }

    /** Drops every sense of a row and all that it knows, and tells nobody. */
    public void discard(int row) {
        for (int channel = memories.firstChannel(row); channel != ChannelTable.NONE; channel = channels.next(channel)) {
            for (int entry = channels.start(channel); entry < channels.end(channel); entry++) {
                percepts.release(entries.percept(entry));
            }
            channels.remove(channel);
        }
        clues.forget(row);
        memories.remove(row);
    }

    public void clear() {
        percepts.clear();
        clues.clear();
        targets.clear();
        knowers.discard();
        channels.clear();
        memories.clear();
    }

    /** Lets go of the room that is not in use. Returns the new number of each percept. */
    public IntUnaryOperator compact() {
        IntUnaryOperator moved = percepts.compact();
        channels.compact(moved);
        clues.compact(moved);
        knowers.discard();
        return moved;
    }
}
