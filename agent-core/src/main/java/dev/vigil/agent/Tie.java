package dev.vigil.agent;

import org.jspecify.annotations.Nullable;

/** Something that links a running node to the world outside it. It is cut when the node exits, unless it is a bookmark. */
final class Tie {
    /** Snapshots hold these names. */
    enum Kind {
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

    Kind kind = Kind.KEY;

    @Nullable
    Agent<?> agent;

    @Nullable
    Node node;

    @Nullable
    Object subject;

    @Nullable
    Tie next;

    long number;
    /** The event that last woke the node. */
    long signal;
    /** The node sleeps, and this would wake it. */
    boolean armed;

    Status result = Status.RUNNING;

    Tie(int index) {
        this.index = index;
    }
}
