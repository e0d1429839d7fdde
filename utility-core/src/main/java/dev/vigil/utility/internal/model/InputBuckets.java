package dev.vigil.utility.internal.model;

/** Cuts the range of an input into equal steps, so that bounds on a score can be looked up in a table. */
public final class InputBuckets {
    private static final int STEPS = 128;

    /** The bucket of an input that has not been read. Those below it are the steps from 0 to 1, and then 1 itself. */
    public static final int UNKNOWN = STEPS + 1;

    static final int COUNT = UNKNOWN + 1;

    private InputBuckets() {}

    /** {@code raw} is from 0 to 1. */
    public static int of(double raw) {
        return (int) (raw * STEPS);
    }

    static double low(int bucket) {
        return (double) bucket / STEPS;
    }

    static double high(int bucket) {
        return Math.min(1, (bucket + 1.0) / STEPS);
    }
}
