package dev.vigil.agent.internal.util;

import dev.vigil.agent.Ticks;

/** A world's time. It counts whole ticks, so it is as exact after a year as in the first minute. */
public final class Clock {
    /** About 207 years. */
    public static final long END = Long.MAX_VALUE / 2;

    /** The source of the world's random numbers, which depend on it and on the count of updates. */
    public long seed;

    public long now;
    /** The time of the update before this one. */
    public long previous;
    /** The part of a tick that rounding has left over, so that steps of any length add up without drift. */
    public double remainder;

    public long updates;

    /** Returns false if the step is too short to move the clock. */
    public boolean advance(double dt) {
        double exact = Require.notNegative("dt", dt) * Ticks.PER_SECOND + remainder;
        long step = Math.round(exact);
        if (step >= END - now) {
            throw new IllegalArgumentException("a dt of " + dt + " s would take the clock past its end, 207 years");
        }
        remainder = exact - step;
        if (step <= 0) {
            return false;
        }
        previous = now;
        now += step;
        updates++;
        return true;
    }

    public long step() {
        return now - previous;
    }

    public double seconds() {
        return Ticks.toSeconds(now);
    }

    /** The deadline that lies a checked number of seconds from now. */
    public long in(String setting, double seconds) {
        return Ticks.after(now, Ticks.of(Require.notNegative(setting, seconds)));
    }
}
