package dev.vigil.statetree;

/** Decides between transitions that trigger in the same think. */
public enum Priority {
    NORMAL,
    HIGH,
    /** Beats the others, and does not wait for uninterruptible work. */
    CRITICAL
}
