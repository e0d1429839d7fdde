package dev.vigil.agent.internal.debug;

import java.util.Arrays;

/** Counts values in buckets that are a 64th of their own size wide, so that any number of them takes fixed memory. */
public final class Histogram {
    private static final int BITS = 6;

    private final long[] counts = new long[(Long.SIZE - BITS) << BITS];
    private long size;

    /** Counts a value, which must not be negative. */
    public void add(long value) {
        int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(value) - BITS - 1);
        counts[(shift << BITS) + (int) (value >> shift)]++;
        size++;
    }

    /** The middle of the bucket at or below which this fraction of the values lie; 0 if there are none. */
    public double quantile(double fraction) {
        long rank = Math.max(1, (long) Math.ceil(fraction * size));
        for (int bucket = 0; bucket < counts.length; bucket++) {
            rank -= counts[bucket];
            if (rank <= 0) {
                int shift = Math.max(0, (bucket >> BITS) - 1);
                long low = (long) (bucket - (shift << BITS)) << shift;
                return low + ((1L << shift) - 1) / 2.0;
            }
        }
        return 0;
    }

    public void clear() {
        Arrays.fill(counts, 0);
        size = 0;
    }
}
