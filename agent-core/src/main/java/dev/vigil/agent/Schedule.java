package dev.vigil.agent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world's agents in order of creation, and when each next needs attention. */
final class Schedule {
    final Alarms thinks = new Alarms();
    /** Empty until a value is given a lifetime. */
    private final Alarms expiries = new Alarms();

    /** Has holes where agents have ended, until {@link #compact}. */
    @Nullable
    Agent<?>[] agents = new Agent<?>[Alarms.BLOCK];

    // Beside the agents, so that a hot think reads a few arrays in order and never touches the Agent object.
    /** The one awake leaf, which can be ticked without its ancestors until {@link #calmUntil}. */
    @Nullable
    Node[] hot = new Node[Alarms.BLOCK];
    /** 0 if there is no hot leaf; negated while a watched condition must be confirmed first. */
    long[] calmUntil = new long[Alarms.BLOCK];

    Object[] pawns = new Object[Alarms.BLOCK];
    long[][] words = new long[Alarms.BLOCK][];

    int size;

    private int holes;

    void add(Agent<?> agent) {
        if (size == agents.length) {
            int capacity = size + size / 4;
            agents = Arrays.copyOf(agents, capacity);
            hot = Arrays.copyOf(hot, capacity);
            calmUntil = Arrays.copyOf(calmUntil, capacity);
            pawns = Arrays.copyOf(pawns, capacity);
            words = Arrays.copyOf(words, capacity);
        }
        thinks.ensureCapacity(size + 1);
        agent.position = size;
        agents[size++] = agent;
        mirror(agent);
    }

    /** Called when an agent's pawn or memory has been replaced. */
    void mirror(Agent<?> agent) {
        pawns[agent.position] = agent.pawn;
        words[agent.position] = agent.words;
    }

    /**
     * Ends an agent's run of hot thinks. They do not note the time of each tick, so that is done here.
     *
     * @param lastTick when its hot leaf, if it has one, was last ticked
     */
    void cool(int position, long lastTick) {
        Node leaf = hot[position];
        if (leaf != null) {
            words[position][leaf.header + NodeContext.LAST_TICK] = lastTick;
            hot[position] = null;
            calmUntil[position] = 0;
        }
    }

    void remove(Agent<?> agent) {
        vacate(agent.position);
        holes++;
    }

    private void vacate(int position) {
        agents[position] = null;
        hot[position] = null;
        calmUntil[position] = 0;
        pawns[position] = Agent.NO_WORDS;
        words[position] = Agent.NO_WORDS;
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
    void compact() {
        if (8 * holes <= size) {
            return;
        }
        int kept = 0;
        for (int i = 0; i < size; i++) {
            Agent<?> agent = agents[i];
            if (agent != null && kept != i) {
                agents[kept] = agent;
                agent.position = kept;
                hot[kept] = hot[i];
                calmUntil[kept] = calmUntil[i];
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

    List<Agent<?>> list() {
        List<Agent<?>> list = new ArrayList<>(size - holes);
        for (int i = 0; i < size; i++) {
            Agent<?> agent = agents[i];
            if (agent != null && !agent.ended) {
                list.add(agent);
            }
        }
        return list;
    }

    void clear() {
        for (int i = 0; i < size; i++) {
            vacate(i);
        }
        size = 0;
        holes = 0;
    }

    /** Unsets the blackboard values whose time has come. */
    void expire(long now) {
        for (int block = 0; block * Alarms.BLOCK < Math.min(size, expiries.capacity()); block++) {
            if (!expiries.mayBeDue(block, now)) {
                continue;
            }
            for (int i = block * Alarms.BLOCK; i < Math.min(size, (block + 1) * Alarms.BLOCK); i++) {
                Agent<?> agent = agents[i];
                if (agent != null && expiries.get(i) <= now) {
                    expiries.set(i, Ticks.NEVER);
                    agent.board.expire();
                }
            }
            expiries.tighten(block, now);
        }
    }
}
