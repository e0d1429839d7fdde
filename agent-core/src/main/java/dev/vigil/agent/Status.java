package dev.vigil.agent;

/** What a task's tick returns. */
public enum Status {
    RUNNING,
    SUCCESS,
    FAILURE
}
