package dev.vigil.agent.internal.run;

import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.util.Capacity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world's agents in order of creation, and when each next needs attention. */
public final class ThinkSchedule {
    public final WakeTimes thinks = new WakeTimes();
    /** Empty until a value is given a lifetime. */
    private final WakeTimes expiries = new WakeTimes();

    /** Has holes where agents have ended, until {@link #compact}. */
    @Nullable
    AgentState<?>[] agents = new AgentState<?>[0];

    // Beside the agents, so that a hot think reads a few arrays in order and never touches the agent itself.
    public final HotLeaves hot = new HotLeaves();
    Object[] pawns = {};
    long[][] words = {};

    @Nullable
    Object[][] references = {};

    public int size;

    private int holes;

    public void add(AgentState<?> agent) {
        if (size == agents.length) {
            int capacity = Capacity.forRows(size + 1);
            agents = Arrays.copyOf(agents, capacity);
            hot.resize(capacity);
            pawns = Arrays.copyOf(pawns, capacity);
            words = Arrays.copyOf(words, capacity);
            references = Arrays.copyOf(references, capacity);
        }
        thinks.ensureCapacity(size + 1);
        agent.position = size;
        agents[size++] = agent;
        mirror(agent);
    }

    /** Called when an agent's pawn or memory has been replaced. */
    public void mirror(AgentState<?> agent) {
        pawns[agent.position] = agent.actor.pawn();
        words[agent.position] = agent.words;
        references[agent.position] = agent.references;
    }

    /**
     * Ends an agent's run of hot thinks. They do not note the time of each tick, so that is done here.
     *
     * @param lastTick when its hot leaf, if it has one, was last ticked
     */
    public void cool(int position, long lastTick) {
        Node leaf = hot.leaf(position);
        if (leaf != null) {
            words[position][leaf.header + Node.LAST_TICK] = lastTick;
            hot.clear(position);
        }
    }

    public void remove(AgentState<?> agent) {
        vacate(agent.position);
        holes++;
    }

    private void vacate(int position) {
        agents[position] = null;
        hot.clear(position);
        pawns[position] = AgentState.NO_WORDS;
        words[position] = AgentState.NO_WORDS;
        references[position] = AgentState.NO_REFERENCES;
        thinks.set(position, Ticks.NEVER);
        if (position < expiries.capacity()) {
            expiries.set(position, Ticks.NEVER);
        }
    }

    void expireAt(int position, long deadline) {
        expiries.ensureCapacity(size);
        expiries.bringForward(position, deadline);
    }

    /** Closes the holes once they are a good part of the list. */
    public void compact() {
        if (8 * holes <= size) {
            return;
        }
        int kept = 0;
        for (int i = 0; i < size; i++) {
            AgentState<?> agent = agents[i];
            if (agent != null && kept != i) {
                agents[kept] = agent;
                agent.position = kept;
                hot.copy(i, kept);
                mirror(agent);
                thinks.set(kept, thinks.get(i));
                if (i < expiries.capacity()) {
                    expiries.set(kept, expiries.get(i));
                }
                vacate(i);
            }
            kept += agent == null ? 0 : 1;
        }
        size = kept;
        holes = 0;
    }

    public List<AgentState<?>> list() {
        List<AgentState<?>> list = new ArrayList<>(size - holes);
        for (int i = 0; i < size; i++) {
            AgentState<?> agent = agents[i];
            if (agent != null && !agent.ended) {
                list.add(agent);
            }
        }
        return list;
    }

    public void clear() {
        for (int i = 0; i < size; i++) {
            vacate(i);
        }
        size = 0;
        holes = 0;
    }

    /** Unsets the blackboard values whose time has come. */
    public void expire(long now) {
        for (int block = 0; block * WakeTimes.BLOCK < Math.min(size, expiries.capacity()); block++) {
            if (!expiries.mayBeDue(block, now)) {
                continue;
            }
            for (int i = block * WakeTimes.BLOCK; i < Math.min(size, (block + 1) * WakeTimes.BLOCK); i++) {
                AgentState<?> agent = agents[i];
                if (agent != null && expiries.get(i) <= now) {
                    expiries.set(i, Ticks.NEVER);
                    agent.board.expire();
                }
            }
            expiries.tighten(block, now);
        }
    }
}
