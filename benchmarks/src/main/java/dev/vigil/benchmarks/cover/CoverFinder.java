package dev.vigil.benchmarks.cover;

import dev.vigil.agent.Vec;

/** A contestant of the {@code cover} workload. */
interface CoverFinder {
    /** Sets {@code out} to the best spot and returns its score, or returns -1 if there is none. */
    double find(Vec soldier, Vec threat, Vec out);

    /** Asks every question of the battlefield, and digests the spots and their scores. */
    default long checksum(Battlefield field, Vec spot) {
        long sum = 0;
        for (int i = 0; i < Battlefield.QUERIES; i++) {
            double score = find(field.soldiers[i], field.threats[i], spot.set(0, 0));
            sum = 31 * (31 * sum + Double.doubleToLongBits(score)) + spot.hashCode();
        }
        return sum;
    }
}
