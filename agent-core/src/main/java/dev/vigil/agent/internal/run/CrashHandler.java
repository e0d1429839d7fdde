package dev.vigil.agent.internal.run;

import dev.vigil.agent.AgentException;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.ErrorHandler;
import dev.vigil.agent.internal.util.Log;
import dev.vigil.agent.internal.util.Require;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns exceptions from user code into crashes of one agent, and keeps those that the update is to throw. */
public final class CrashHandler {
    private static final int MAX_LOGGED = 256;
    private static final int MAX_NESTING = 32;

    /** The subject of a crash's command. */
    public record Crash(AgentException failure, boolean causedByHandler) {}

    private final DeferredCommands commands;
    private final RunAccess access;
    private final ErrorHandler handler;
    private final Set<String> logged = new HashSet<>();
    private boolean handling;
    private int nesting;
    private boolean runaway;

    CrashHandler(DeferredCommands commands, RunAccess access, ErrorHandler handler) {
        this.commands = commands;
        this.access = access;
        this.handler = handler;
    }

    /** For code that belongs to no node. */
    public void report(AiActor actor, @Nullable AgentState<?> agent, String call, Throwable thrown) {
        report(actor, agent, agent == null ? "" : agent.lastRunningPath(), call, thrown);
    }

    public void report(AiActor actor, @Nullable AgentState<?> agent, String path, String call, Throwable thrown) {
        AgentException failure = access.agentException(actor, agent, path, call, thrown);
        commands.queue(DeferredCommands.Kind.CRASH, agent, new Crash(failure, handling), "it threw " + thrown);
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

    public void handle(Crash crash) {
        AgentException failure = crash.failure;
        ErrorHandler.Recovery recovery;
        handling = true;
        try {
            // Asking the handler about what it caused itself could go on for ever.
            recovery = crash.causedByHandler
                    ? ErrorHandler.Recovery.THROW
                    : Require.notNull("an error handler's answer", handler.handle(failure));
        } catch (Throwable thrown) {
            if (thrown != failure) {
                failure.addSuppressed(thrown);
            }
            recovery = ErrorHandler.Recovery.THROW;
        }
        handling = false;
        AgentState<?> agent = (AgentState<?>) failure.agent();
        if (recovery == ErrorHandler.Recovery.THROW) {
            commands.throwLater(failure);
        } else if (logged.size() < MAX_LOGGED && logged.add(failure.path())) {
            Log.error(String.valueOf(failure.getMessage()), failure);
        }
        if (recovery == ErrorHandler.Recovery.PAUSE && agent != null && !agent.ended) {
            agent.pause();
        }
    }
}
