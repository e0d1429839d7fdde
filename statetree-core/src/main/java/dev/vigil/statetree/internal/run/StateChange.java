package dev.vigil.statetree.internal.run;

import dev.vigil.agent.AiEvent;
import dev.vigil.statetree.internal.node.StateNode;
import dev.vigil.statetree.internal.node.TransitionEdge;
import org.jspecify.annotations.Nullable;

/** What a transition would do if it were taken now. The tree reuses a few of these. */
final class StateChange<P> {
    enum Kind {
        NONE,
        /** Exits the active states from {@link #depth} down, and enters those down to {@link #leaf}. */
        CHANGE,
        END_TREE,
        START_DELAY,
        SWALLOW,
        /** Does nothing, since its target is active or its delay is running. */
        STAY
    }

    Kind kind = Kind.NONE;
    /** Null for a selection from the root that no transition asked for. */
    @Nullable
    TransitionEdge<P> edge;

    @Nullable
    StateNode<P> leaf;

    int depth;

    @Nullable
    AiEvent event;

    void set(StateChange<P> other) {
        kind = other.kind;
        edge = other.edge;
        leaf = other.leaf;
        depth = other.depth;
        event = other.event;
    }

    void clear() {
        kind = Kind.NONE;
    }

    boolean exists() {
        return kind != Kind.NONE;
    }

    boolean exitsStates() {
        return kind == Kind.CHANGE || kind == Kind.END_TREE;
    }

    /** Whether its event is in the queue, and is not one that a delay has kept. */
    boolean hasQueuedEvent() {
        return event != null && edge != null && edge.transition.delay == 0;
    }

    /** Whether a completion caused it, or the start of the tree. */
    boolean answersCompletion() {
        return edge == null || edge.transition.isCompletion();
    }

    /** -1 if there is no move or no transition behind it. */
    int priority() {
        return exists() && edge != null ? edge.priority : -1;
    }

    /** Whether it has the higher priority, or the same and is tried first: from the leaf up, in the order written. */
    boolean beats(StateChange<P> other) {
        if (!exists() || !other.exists()) {
            return exists();
        }
        if (edge == null || other.edge == null || edge.priority != other.edge.priority) {
            return priority() > other.priority();
        }
        return edge.from == other.edge.from ? edge.index < other.edge.index : edge.from.depth > other.edge.from.depth;
    }
}
