package dev.vigil.agent;

import dev.vigil.agent.internal.Log;
import dev.vigil.agent.internal.Require;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns exceptions from user code into crashes of one agent, and keeps those that the update is to throw. */
final class Failures {
    private static final int MAX_SUPPRESSED = 16;
    private static final int MAX_LOGGED = 256;
    private static final int MAX_NESTING = 32;

    private final AiWorld world;
    private final ErrorHandler handler;
    private final Set<String> logged = new HashSet<>();
    private @Nullable RuntimeException collected;
    private boolean handling;
    private int nesting;
    private boolean runaway;

    Failures(AiWorld world, ErrorHandler handler) {
        this.world = world;
        this.handler = handler;
    }

    /** For code that belongs to no node. */
    void report(AiActor actor, @Nullable Agent<?> agent, String call, Throwable thrown) {
        report(actor, agent, agent == null ? "" : agent.lastRunningPath(), call, thrown);
    }

    void report(AiActor actor, @Nullable Agent<?> agent, String path, String call, Throwable thrown) {
        AgentException failure = new AgentException(actor, agent, path, call, thrown);
        failure.causedByHandler = handling;
        world.lifecycle.crash(agent, failure);
    }

    /**
     * A listener is about to be called; {@link #endListener} must follow even if this throws. Returns false while a chain
     * of listeners that set one another off is being unwound.
     */
    boolean beginListener() {
        if (++nesting > MAX_NESTING && !runaway) {
            runaway = true;
            throw new IllegalStateException(
                    "listeners have set one another off " + MAX_NESTING + " deep: one changes what it listens to");
        }
        return !runaway;
    }

    void endListener() {
        runaway &= --nesting > 0;
    }

    void handle(AgentException failure) {
        ErrorHandler.Recovery recovery;
        handling = true;
        try {
            // Asking the handler about what it caused itself could go on for ever.
            recovery = failure.causedByHandler
                    ? ErrorHandler.Recovery.THROW
                    : Require.notNull("an error handler's answer", handler.handle(failure));
        } catch (Throwable thrown) {
            if (thrown != failure) {
                failure.addSuppressed(thrown);
            }
            recovery = ErrorHandler.Recovery.THROW;
        }
        handling = false;
        Agent<?> agent = failure.agent();
        if (recovery == ErrorHandler.Recovery.THROW) {
            collect(failure);
        } else if (logged.size() < MAX_LOGGED && logged.add(failure.path())) {
            Log.error(String.valueOf(failure.getMessage()), failure);
        }
        if (recovery == ErrorHandler.Recovery.PAUSE && agent != null && !agent.ended) {
            agent.pause();
        }
    }

    void collect(RuntimeException failure) {
        if (collected == null) {
            collected = failure;
        } else if (collected != failure && collected.getSuppressed().length < MAX_SUPPRESSED) {
            collected.addSuppressed(failure);
        }
    }

    void throwCollected() {
        RuntimeException failure = collected;
        if (failure != null) {
            collected = null;
            throw failure;
        }
    }
}
