package dev.vigil.agent;

/** Why a task's run ended. */
public enum ExitReason {
    /** Its tick returned success. */
    SUCCEEDED,
    /** Its tick returned failure. */
    FAILED,
    /** Something else was chosen, or the agent was interrupted. */
    ABORTED,
    /** The agent was released, moved or given another behavior, or its actor was removed. */
    STOPPED,
    /** Code that ran for this agent threw an exception. */
    CRASHED
}
