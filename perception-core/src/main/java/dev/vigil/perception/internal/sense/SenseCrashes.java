package dev.vigil.perception.internal.sense;

import dev.vigil.agent.Agent;
import org.jspecify.annotations.Nullable;

/** Reports that the game's code threw while it ran for an agent. */
public final class SenseCrashes {
    /** The kernel's side. */
    public interface Sink {
        void fail(Agent<?> agent, String call, Throwable thrown);
    }

    private final Sink sink;
    private @Nullable Agent<?> last;

    public SenseCrashes(Sink sink) {
        this.sink = sink;
    }

    public void beginUpdate() {
        last = null;
    }

    public void report(Agent<?> agent, String call, Throwable thrown) {
        sink.fail(agent, call, thrown);
    }

    /** A test that throws for each of an observer's targets crashes that observer once. */
    public void reportOnce(Agent<?> agent, String call, Throwable thrown) {
        if (agent != last) {
            last = agent;
            report(agent, call, thrown);
        }
    }
}
