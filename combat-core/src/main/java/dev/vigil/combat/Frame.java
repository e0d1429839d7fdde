package dev.vigil.combat;

/** The stretch of the clock that the present update covers, in ticks. */
final class Frame {
    long start;
    long end;

    /** A time as a fraction of the update. */
    double moment(long time) {
        return (double) (time - start) / (end - start);
    }

    static long between(long first, long last, double progress) {
        return first + Math.round((last - first) * progress);
    }
}
