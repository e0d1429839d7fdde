package dev.vigil.agent.internal.run;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * For each agent, the one leaf that is awake while every node above it sleeps, if there is one. The executor can tick it
 * without its ancestors.
 */
public final class HotLeaves {
    /** There is none, or something has happened that its ancestors must see. */
    private static final byte COLD = 0;

    private static final byte CALM = 1;

    /** A key of a watched condition has changed. It is calm if the answer turns out to be the same. */
    private static final byte DOUBTED = 2;

    private @Nullable Node[] leaves = {};
    private byte[] states = {};

    /** When the ancestors next need a tick. */
    private long[] until = {};

    HotLeaves() {}

    void resize(int capacity) {
        leaves = Arrays.copyOf(leaves, capacity);
        states = Arrays.copyOf(states, capacity);
        until = Arrays.copyOf(until, capacity);
    }

    /** It stays the agent's hot leaf when it is disturbed, until it is cleared. */
    public @Nullable Node leaf(int position) {
        return leaves[position];
    }

    long until(int position) {
        return until[position];
    }

    boolean isCalm(int position) {
        return states[position] == CALM;
    }

    void set(int position, Node leaf, long calmUntil) {
        leaves[position] = leaf;
        states[position] = CALM;
        until[position] = calmUntil;
    }

    void disturb(int position) {
        states[position] = COLD;
    }

    /** Returns false if the agent has to think in full anyway. */
    boolean doubt(int position) {
        boolean hot = states[position] != COLD;
        states[position] = hot ? DOUBTED : COLD;
        return hot;
    }

    /** Returns whether it was in doubt, and makes it calm again if so. */
    boolean takeDoubt(int position) {
        boolean doubted = states[position] == DOUBTED;
        if (doubted) {
            states[position] = CALM;
        }
        return doubted;
    }

    void clear(int position) {
        leaves[position] = null;
        states[position] = COLD;
    }

    void copy(int from, int to) {
        leaves[to] = leaves[from];
        states[to] = states[from];
        until[to] = until[from];
    }
}
