package dev.vigil.benchmarks.hearing;

import dev.vigil.benchmarks.Crowd;

/** A contestant. Its digest is a sum within an update, so the order in which it finds things does not matter. */
abstract class Listeners implements Crowd {
    final Town town;
    long heardCount;
    long expiredCount;

    private long events;
    private long digest;

    Listeners(Town town) {
        this.town = town;
    }

    abstract void listen();

    @Override
    public final void update() {
        town.step();
        listen();
        digest = 31 * digest + events;
    }

    /** Each noise heard, with its level, and each expiry, with the remembered position. */
    @Override
    public final long checksum() {
        return digest;
    }

    private static long pair(int listener, int shouter) {
        return ((long) listener << 32 | shouter) * 0x9E3779B97F4A7C15L;
    }

    /** The level counts to a hundredth of a decibel, so that a contestant may use any logarithm. */
    final void heard(int listener, int shouter, double decibels) {
        heardCount++;
        events += pair(listener, shouter) ^ (long) (100 * decibels);
    }

    final void expired(int listener, int shouter, double x, double y) {
        expiredCount++;
        events += 3 * pair(listener, shouter) ^ Double.doubleToRawLongBits(x + 2 * y);
    }
}
