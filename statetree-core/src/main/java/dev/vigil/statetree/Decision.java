package dev.vigil.statetree;

import dev.vigil.agent.AiEvent;
import org.jspecify.annotations.Nullable;

/** What a transition would do if it were taken now. The tree reuses a few of these. */
final class Decision<P> {
    enum Kind {
        NONE,
        /** Exits the active states from {@link #depth} down, and enters those down to {@link #leaf}. */
        CHANGE,
        END_TREE,
        /** Starts the transition's delay. */
        ARM,
        SWALLOW,
        /** Does nothing, since its target is active or its delay is running. */
        STAY
    }

    Kind kind = Kind.NONE;
    /** Null for a selection from the root that no transition asked for. */
    @Nullable
    Edge<P> edge;

    @Nullable
    StateNode<P> leaf;

    int depth;
    /** The state that completed, or else the leaf that was active. Null when the tree starts. */
    @Nullable
    StateNode<P> origin;
    /** Null unless the origin failed. */
    @Nullable
    String failure;

    @Nullable
    AiEvent event;
    /** Whether the event comes from the queue, and not from a delay that has ended. */
    boolean queued;

    void set(Decision<P> other) {
        kind = other.kind;
        edge = other.edge;
        leaf = other.leaf;
        depth = other.depth;
        origin = other.origin;
        failure = other.failure;
        event = other.event;
        queued = other.queued;
    }

    boolean exists() {
        return kind != Kind.NONE;
    }

    boolean exitsStates() {
        return kind == Kind.CHANGE || kind == Kind.END_TREE;
    }

    /** -1 if there is no move or no transition behind it. */
    int priority() {
        return exists() && edge != null ? edge.transition.priority.rank : -1;
    }

    /** Whether this move's transition is tried before the other's: from the leaf to the root, in the order written. */
    boolean isTriedBefore(Decision<P> other) {
        return edge != null
                && (other.edge == null
                        || (edge.from == other.edge.from
                                ? edge.index < other.edge.index
                                : edge.from.depth() > other.edge.from.depth()));
    }
}
