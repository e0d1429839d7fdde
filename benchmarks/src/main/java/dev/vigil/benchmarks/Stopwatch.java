package dev.vigil.benchmarks;

/** Measures contestants. */
@FunctionalInterface
interface Stopwatch {
    /**
     * Measures a contestant in one new JVM.
     *
     * @throws IllegalStateException if it cannot be run
     */
    Score fork(Contestant contestant, boolean quick);
}
