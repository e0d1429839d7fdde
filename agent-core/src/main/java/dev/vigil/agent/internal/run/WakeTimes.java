package dev.vigil.agent.internal.run;

import dev.vigil.agent.Ticks;
import java.util.Arrays;

/**
 * A time for each agent, by its place in the order of creation. The earliest time of each block of 64 is kept too, so
 * that an update skips sleeping agents a block at a time, and still meets the others in order.
 */
public final class WakeTimes {
    static final int BLOCK = 64;

    private long[] times = {};
    private long[] earliest = {};

    void ensureCapacity(int capacity) {
        int old = times.length;
        if (old < capacity) {
            int blocks = (capacity + capacity / 4) / BLOCK + 1;
            times = Arrays.copyOf(times, blocks * BLOCK);
            earliest = Arrays.copyOf(earliest, blocks);
            Arrays.fill(times, old, times.length, Ticks.NEVER);
        }
    }

    int capacity() {
        return times.length;
    }

    public long get(int position) {
        return times[position];
    }

    void set(int position, long time) {
        times[position] = time;
        if (time < earliest[position / BLOCK]) {
            earliest[position / BLOCK] = time;
        }
    }

    void bringForward(int position, long time) {
        if (time < times[position]) {
            set(position, time);
        }
    }

    boolean mayBeDue(int block, long now) {
        return earliest[block] <= now;
    }

    /** Called after a block's due agents were dealt with. */
    void tighten(int block, long now) {
        long min = Ticks.NEVER;
        for (int i = block * BLOCK; i < (block + 1) * BLOCK && min > now; i++) {
            min = Math.min(min, times[i]);
        }
        // Stopping at a time that is due leaves a bound that may be too late, but that is due as well.
        earliest[block] = min;
    }
}
