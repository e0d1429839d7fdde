package dev.vigil.agent.internal.run;

import dev.vigil.agent.internal.util.Callbacks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds back each change that would exit tasks until no callback is running, so that the game's code is never re-entered. It
 * holds back what that code threw in the same way.
 */
public final class DeferredCommands implements Callbacks {
    public enum Kind {
        INTERRUPT,
        ABORT,
        CRASH,
        SWAP,
        TRANSFER,
        END,
        REMOVE
    }

    /** Carries a command out. */
    public interface Handler {
        void run(Kind kind, @Nullable AgentState<?> agent, @Nullable Object subject, String cause);
    }

    /** Reused, since an interruption is part of an ordinary fight. */
    private static final class Command {
        Kind kind = Kind.END;

        @Nullable
        AgentState<?> agent;

        @Nullable
        Object subject;

        String cause = "";
    }

    private static final int MAX_SUPPRESSED = 16;

    boolean hasPending;

    private final Handler handler;
    private final List<Command> commands = new ArrayList<>();
    private int queued;
    private int callbackDepth;
    private @Nullable RuntimeException collected;

    public DeferredCommands(Handler handler) {
        this.handler = handler;
    }

    public boolean isInCallback() {
        return callbackDepth > 0;
    }

    @Override
    public void beginCallbacks() {
        callbackDepth++;
    }

    /** Once the outermost callback has returned, runs the commands, and throws what the game's code threw. */
    @Override
    public void endCallbacks() {
        if (callbackDepth > 1) {
            callbackDepth--;
            return;
        }
        try {
            runPending();
        } finally {
            callbackDepth = 0;
        }
        RuntimeException failure = collected;
        if (failure != null) {
            collected = null;
            throw failure;
        }
    }

    public void throwLater(RuntimeException failure) {
        if (collected == null) {
            collected = failure;
        } else if (collected != failure && collected.getSuppressed().length < MAX_SUPPRESSED) {
            collected.addSuppressed(failure);
        }
    }

    public void queue(Kind kind, @Nullable AgentState<?> agent, @Nullable Object subject, String cause) {
        beginCallbacks();
        if (queued == commands.size()) {
            commands.add(new Command());
        }
        Command command = commands.get(queued++);
        command.kind = kind;
        command.agent = agent;
        command.subject = subject;
        command.cause = cause;
        hasPending = true;
        if (agent != null) {
            // The rest of the behavior outlives an abort, so a think in progress must be finished.
            agent.halted |= kind != Kind.ABORT;
            agent.stir();
        }
        endCallbacks();
    }

    public int size() {
        return queued;
    }

    public @Nullable Object subjectOf(int command) {
        return commands.get(command).subject;
    }

    /** Commands may queue more, which are run too. */
    public void runPending() {
        for (int i = 0; i < queued; i++) {
            Command command = commands.get(i);
            handler.run(command.kind, command.agent, command.subject, command.cause);
            command.agent = null;
            command.subject = null;
        }
        queued = 0;
        hasPending = false;
    }
}
