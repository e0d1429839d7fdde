package dev.vigil.agent;

import dev.vigil.agent.internal.util.Text;
import org.jspecify.annotations.Nullable;

/** User code threw while it ran for an agent. The cause is what it threw. */
public final class AgentException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient AiActor actor;
    private final transient @Nullable Agent<?> agent;
    private final String path;
    private final double time;

    AgentException(AiActor actor, @Nullable Agent<?> agent, String path, String call, Throwable cause) {
        super(
                Text.oneLine(actor + " at " + Text.seconds(actor.world().time())
                        + (path.isEmpty() ? "" : ", in " + path) + ", " + call + ": " + cause),
                cause);
        this.actor = actor;
        this.agent = agent;
        this.path = path;
        this.time = actor.world().time();
    }

    public AiActor actor() {
        return actor;
    }

    /** Null if the actor has none, as when the player's pose could not be read. */
    public @Nullable Agent<?> agent() {
        return agent;
    }

    /** The node whose code threw; for a listener, the agent's last running node. Empty if nothing was running. */
    public String path() {
        return path;
    }

    /** The world's time, in seconds. */
    public double time() {
        return time;
    }
}
