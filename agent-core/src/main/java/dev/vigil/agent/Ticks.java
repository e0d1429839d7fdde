package dev.vigil.agent;

/**
 * The unit of the world's clock, for systems that keep deadlines. A second has 705,600,000 ticks, which makes a
 * millisecond and a frame at every usual rate (20, 24, 25, 30, 50, 60, 90, 120, 144, 240 Hz) a whole number of them.
 */
public final class Ticks {
    public static final long PER_SECOND = 705_600_000L;

    /** A deadline that never comes, or a duration without end. */
    public static final long NEVER = Long.MAX_VALUE;

    private Ticks() {}

    /** The nearest number of ticks. An infinite or very long duration gives {@link #NEVER}. */
    public static long of(double seconds) {
        return Math.round(seconds * PER_SECOND);
    }

    public static double toSeconds(long ticks) {
        return ticks == NEVER ? Double.POSITIVE_INFINITY : (double) ticks / PER_SECOND;
    }

    /** The time {@code duration} after {@code start}, or {@link #NEVER} if that is past the clock's end. */
    public static long after(long start, long duration) {
        return start > 0 && duration >= NEVER - start ? NEVER : start + duration;
    }
}
