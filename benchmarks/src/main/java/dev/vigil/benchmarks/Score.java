package dev.vigil.benchmarks;

/**
 * What one operation of a contestant costs: the medians over forks.
 *
 * @param nanos its time
 * @param bytes what it allocates
 */
public record Score(double nanos, double bytes) {}
