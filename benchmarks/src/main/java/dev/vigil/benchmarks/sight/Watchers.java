package dev.vigil.benchmarks.sight;

import dev.vigil.benchmarks.Crowd;

/** A contestant. Its digests are sums within an update, so the order in which it finds things does not matter. */
abstract class Watchers implements Crowd {
    final Walkers walkers;

    /** The sum over the pairs of which the first sees the second now. */
    long inSight;

    private long events;
    private long pairDigest;
    private long eventDigest;

    Watchers(Walkers walkers) {
        this.walkers = walkers;
    }

    abstract void look();

    @Override
    public final void update() {
        walkers.step();
        look();
        pairDigest = 31 * pairDigest + inSight;
        eventDigest = 31 * eventDigest + events;
    }

    /** Who saw whom in each update. */
    @Override
    public final long checksum() {
        return pairDigest;
    }

    /** Each loss and expiry, with its update and the remembered position. The peer has no memory, and gives 0. */
    final long memoryChecksum() {
        return eventDigest;
    }

    static long pair(int observer, int target) {
        long mixed = ((long) observer << 32 | target) * 0x9E3779B97F4A7C15L;
        return mixed ^ mixed >>> 29;
    }

    final void gained(int observer, int target) {
        inSight += pair(observer, target);
    }

    final void lost(int observer, int target, double x, double y) {
        inSight -= pair(observer, target);
        events += pair(observer, target) ^ Double.doubleToRawLongBits(x + 2 * y);
    }

    final void expired(int observer, int target, double x, double y) {
        events += 3 * pair(observer, target) ^ Double.doubleToRawLongBits(x + 2 * y);
    }
}
