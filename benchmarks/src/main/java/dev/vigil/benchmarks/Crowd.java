package dev.vigil.benchmarks;

/** A contestant that updates many agents. Each folds its work into a checksum, so that contestants can be compared. */
public interface Crowd {
    /** Stirs 1% of the agents, or whatever the workload says, and updates them all. */
    void update();

    /** A digest of every agent's checksum. */
    long checksum();
}
