package dev.vigil.combat.internal.host;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;

/** The part of {@link AiSystem} that makes it safe to call the game. */
public final class CallbackGuard {
    /** Takes what the game's code threw while it ran for an actor. */
    public interface FailureSink {
        void fail(AiActor actor, String call, Throwable thrown);
    }

    private final Runnable begin;
    private final Runnable end;
    private final FailureSink failures;

    public CallbackGuard(Runnable begin, Runnable end, FailureSink failures) {
        this.begin = begin;
        this.end = end;
        this.failures = failures;
    }

    /** No task exits and no failure is thrown until {@link #end}, which belongs in a {@code finally} block. */
    public void begin() {
        begin.run();
    }

    public void end() {
        end.run();
    }

    public void fail(AiActor actor, String call, Throwable thrown) {
        failures.fail(actor, call, thrown);
    }
}
