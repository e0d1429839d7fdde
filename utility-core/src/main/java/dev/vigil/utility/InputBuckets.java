package dev.vigil.utility;

/** Cuts the range of an input into equal steps, so that bounds on a score can be looked up in a table. */
final class InputBuckets {
    private static final int STEPS = 128;

    /** The bucket of an input that has not been read. Those below it are the steps from 0 to 1, and then 1 itself. */
    static final int UNKNOWN = STEPS + 1;

    static final int COUNT = UNKNOWN + 1;

    private InputBuckets() {}

    /** {@code raw} is from 0 to 1. */
    static int of(double raw) {
        return (int) (raw * STEPS);
    }

    static double low(int bucket) {
        return (double) bucket / STEPS;
    }

    static double high(int bucket) {
        return Math.min(1, (bucket + 1.0) / STEPS);
    }
}
