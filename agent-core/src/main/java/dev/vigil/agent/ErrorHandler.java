package dev.vigil.agent;

/** Decides what follows an exception in user code. By then the agent's tasks have exited and its leases have ended. */
@FunctionalInterface
public interface ErrorHandler {
    /** What follows. Unless it is paused, the agent starts again from its root when it next thinks. */
    enum Recovery {
        /** The update finishes for everyone else and then throws. This is the default. */
        THROW,
        /** Logs the exception, once for each path. */
        RESTART,
        /** Logs it likewise, and pauses the agent. */
        PAUSE
    }

    Recovery handle(AgentException failure);
}
