package dev.vigil.perception.internal.sight;

import dev.vigil.agent.Agent;
import dev.vigil.agent.internal.spi.WorldInternals;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.memory.ChannelTable;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.memory.MemoryTable;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/** Which observers sight has to visit in an update, found from flat arrays alone. */
public final class LookSchedule {
    private final MemoryStore store;
    private final WorldInternals world;
    private final ToDoubleFunction<Agent<?>> turnSeconds;
    private final IntList due = new IntList();

    /** By row: it has no turn to look before this time. */
    private long[] nextTurns = {};

    /** {@code turnSeconds} gives the time that an agent's turn stands for if it falls in this update, and otherwise 0 */
    public LookSchedule(MemoryStore store, ToDoubleFunction<Agent<?>> turnSeconds) {
        this.store = store;
        this.turnSeconds = turnSeconds;
        world = WorldInternals.of(store.world);
        world.onThinkRateChanged(agent -> reset(store.memories.rowOf(agent)));
    }

    /** The row's turns may have changed. It may be {@link MemoryTable#NONE}. */
    public void reset(int row) {
        if (row != MemoryTable.NONE && row < nextTurns.length) {
            nextTurns[row] = 0;
        }
    }

    void clear() {
        Arrays.fill(nextTurns, 0);
    }

    /**
     * The eyes that may have their turn or an expiry, in order. One that has lost its pose is visited out of turn, to lose
     * what it saw.
     */
    IntList findDue(long now) {
        if (nextTurns.length < store.memories.capacity()) {
            nextTurns = Arrays.copyOf(nextTurns, store.memories.capacity());
        }
        ChannelTable channels = store.channels;
        IntList eyes = store.lists.eyes;
        due.clear();
        for (int i = 0; i < eyes.size; i++) {
            int channel = eyes.items[i];
            int row = channels.owner(channel);
            if (nextTurns[row] <= now
                    || channels.due(channel) <= now
                    || (channels.isEnabled(channel) && !store.poses.isPlaced(store.memories.slot(row)))) {
                due.add(channel);
            }
        }
        return due;
    }

    /** Returns the seconds that a due row's look stands for, or 0 if it is not its turn, and puts it off until the next. */
    double takeTurn(int row, long now) {
        if (nextTurns[row] > now) {
            return 0;
        }
        Agent<?> agent = store.memories.agent(row);
        nextTurns[row] = world.nextTurn(agent);
        return turnSeconds.applyAsDouble(agent);
    }
}
