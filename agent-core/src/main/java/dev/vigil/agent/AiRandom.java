package dev.vigil.agent;

import dev.vigil.agent.internal.util.Hashing;

/** A stream of random numbers (SplitMix64) that is the same on every JVM. Its whole state is one {@code long}. */
public final class AiRandom {
    private long state;

    /** A stream that starts from a seed, or goes on from another stream's {@link #state()}. */
    public AiRandom(long state) {
        this.state = state;
    }

    /** The value to store in order to go on later from this point. */
    public long state() {
        return state;
    }

    void setState(long state) {
        this.state = state;
    }

    public long nextLong() {
        state += Hashing.GOLDEN;
        return Hashing.mix(state);
    }

    /** From 0 inclusive to {@code bound} exclusive, which must be positive. */
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound must be positive, but is " + bound);
        }
        return (int) ((nextLong() >>> 1) % bound);
    }

    /** From 0 inclusive to 1 exclusive. */
    public double nextDouble() {
        return Hashing.unit(nextLong());
    }

    /** Evenly between {@code min} and {@code max}. */
    public double between(double min, double max) {
        return min + (max - min) * nextDouble();
    }
}
