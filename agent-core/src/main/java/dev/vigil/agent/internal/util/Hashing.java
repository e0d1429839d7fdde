package dev.vigil.agent.internal.util;

/** Hashes that are the same on every JVM. Snapshots and random streams depend on their exact values. */
public final class Hashing {
    /** 2^64 divided by the golden ratio. Its multiples spread evenly. */
    public static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private Hashing() {}

    /** SplitMix64's finalizer: each bit of the input affects each bit of the result. */
    public static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }

    public static long fold(long hash, long value) {
        return mix(hash * GOLDEN + value + 1);
    }

    public static long fold(long hash, String text) {
        long result = fold(hash, text.length());
        for (int i = 0; i < text.length(); i++) {
            result = fold(result, text.charAt(i));
        }
        return result;
    }

    /**
     * A cheaper {@link #fold} for long runs of values, whose result must be mixed at the end. The value's halves are crossed
     * first, since a product carries nothing downwards and round doubles differ only at the top.
     */
    public static long absorb(long state, long value) {
        return Long.rotateLeft(state + (value ^ value >>> 32) * 0xBF58476D1CE4E5B9L, 31) * GOLDEN;
    }

    /** Digests the first {@code length} bytes. */
    public static long of(byte[] bytes, int length) {
        long hash = length;
        for (int start = 0; start < length; start += 8) {
            long word = 0;
            for (int i = start; i < Math.min(start + 8, length); i++) {
                word = word << 8 | (bytes[i] & 0xFF);
            }
            hash = fold(hash, word);
        }
        return hash;
    }

    /** Maps a hash onto 0 inclusive to 1 exclusive. */
    public static double unit(long hash) {
        return (hash >>> 11) * 0x1.0p-53;
    }
}
