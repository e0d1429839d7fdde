package dev.vigil.statetree;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Slots;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.DeciderContext;
import org.jspecify.annotations.Nullable;

/** How an active state came to be entered. It is kept as numbers, and put into words only when somebody asks. */
final class Arrival<P> {
    private static final int NO_EDGE = -1;

    private final StateNode<P> state;
    private final TreeRunner<P> tree;
    private final Slot.OfInt edge;
    // States, as their index plus one.
    private final Slot.OfInt from;
    private final Slot.OfInt previous;
    /** Null unless the state that was left had failed. */
    private final Slot.OfObject<String> failure;

    Arrival(Slots slots, StateNode<P> state, TreeRunner<P> tree) {
        this.state = state;
        this.tree = tree;
        edge = slots.intSlot();
        from = slots.intSlot();
        previous = slots.intSlot();
        failure = slots.objectSlot(String.class);
    }

    void record(Decision<P> move, @Nullable StateNode<P> previousLeaf) {
        TaskContext<?> context = state.context();
        edge.set(context, move.edge == null ? NO_EDGE : move.edge.index);
        from.set(context, move.origin == null ? 0 : move.origin.state.index + 1);
        previous.set(context, previousLeaf == null ? 0 : previousLeaf.state.index + 1);
        failure.set(context, move.failure);
    }

    /** The leaf that was active before this state. */
    @Nullable
    StateNode<P> previous() {
        return stateIn(previous);
    }

    private @Nullable StateNode<P> stateIn(Slot.OfInt slot) {
        int index = slot.get(state.context());
        return index == 0 ? null : tree.states.get(index - 1);
    }

    String describe() {
        TaskContext<?> context = state.context();
        int index = edge.get(context);
        AiEvent event = ((DeciderContext) context).kept(state.node(), DeciderContext.ENTRY_EVENT);
        return Reasons.cause(
                index == NO_EDGE ? null : tree.edges.get(index), stateIn(from), event, failure.get(context));
    }
}
