package dev.vigil.agent.internal.run;

import dev.vigil.agent.Status;
import org.jspecify.annotations.Nullable;

/** Something that links a running node to the world outside it. It is cut when the node exits, unless it is a bookmark. */
public final class Binding {
    /** Snapshots hold these names. */
    public enum Kind {
        /** The subject is a tag; the number is the last event read. */
        TAG,
        /** A TAG that outlasts its node's run. The signal is the last event that came during that run. */
        BOOKMARK,
        /** The subject is a key's name. */
        KEY,
        /** The number is the handle. */
        HANDLE,
        /** The subject is a lease. */
        LEASE,
        /** The subject is a tag that the actor has for as long as the tie lasts. */
        GRANT,
        /** The subject is an event; the number is its label. */
        EVENT
    }

    /** Its place in the pool, which a handle carries. */
    final int index;

    public Kind kind = Kind.KEY;

    @Nullable
    AgentState<?> agent;

    public @Nullable Node node;

    public @Nullable Object subject;

    public @Nullable Binding next;

    public long number;
    /** The event that last woke the node. */
    public long signal;
    /** The node sleeps, and this would wake it. */
    public boolean armed;

    public Status result = Status.RUNNING;

    Binding(int index) {
        this.index = index;
    }
}
