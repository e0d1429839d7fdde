package dev.vigil.statetree;

/** Decides between transitions that trigger in the same think. */
public enum Priority {
    NORMAL(0),
    HIGH(1),
    /** Beats the others, and does not wait for uninterruptible work. */
    CRITICAL(2);

    final int rank;

    Priority(int rank) {
        this.rank = rank;
    }
}
