package dev.vigil.benchmarks;

/**
 * What one operation of a contestant costs: the medians over forks.
 *
 * @param nanos its time
 * @param bytes what it allocates
 * @param slowNanos the 99th percentile of the times, if each was taken {@linkplain Contestant#stepByStep alone}
 */
public record Score(double nanos, double bytes, double slowNanos) {
    Score(double nanos, double bytes) {
        this(nanos, bytes, Double.NaN);
    }
}
