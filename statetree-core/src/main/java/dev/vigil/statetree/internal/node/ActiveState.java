package dev.vigil.statetree.internal.node;

import dev.vigil.agent.Slot;
import dev.vigil.agent.Slots;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.SavedSlots;
import org.jspecify.annotations.Nullable;

/** An agent's time in an active state: how it began and how it has ended. Numbers, put into words only on request. */
public final class ActiveState<P> {
    /**
     * The reasons for failure at one depth. They are the tree's slots and not the state's, so that leaving a state has no
     * references to clear.
     */
    record Failures(Slot.OfObject<String> own, Slot.OfObject<String> ofOrigin) {
        Failures(Slots slots) {
            this(slots.objectSlot(String.class), slots.objectSlot(String.class));
        }
    }

    private final StateNode<P> state;
    private final TreeLayout<P> tree;
    private final Failures failures;

    // Each is an index plus one, or 0 for none.
    private final BitFields.Field edge;
    private final BitFields.Field origin;
    private final BitFields.Field previous;

    private final BitFields.Field originFailed;
    private final BitFields.Field failed;
    private final BitFields.Field completed;

    ActiveState(BitFields fields, StateNode<P> state, TreeLayout<P> tree) {
        this.state = state;
        this.tree = tree;
        failures = tree.failures.get(state.depth);
        edge = fields.upTo(tree.chart.transitionCount);
        origin = fields.upTo(tree.chart.states.size());
        previous = fields.upTo(tree.chart.states.size());
        originFailed = fields.upTo(1);
        failed = fields.upTo(1);
        completed = fields.upTo(1);
    }

    /**
     * Notes why the state has just been entered.
     *
     * @param from the state that completed, or else the leaf that was active; null when the tree starts
     * @param failure null unless the move answers a failure
     */
    public void begin(
            @Nullable TransitionEdge<P> by, @Nullable StateNode<P> from, @Nullable String failure, int previousCode) {
        TaskContext<?> context = state.context();
        edge.set(context, by == null ? 0 : by.index + 1);
        origin.set(context, code(from));
        previous.set(context, previousCode);
        if (failure != null) {
            originFailed.set(context, 1);
            failures.ofOrigin.set(tree.context(), failure);
        }
    }

    public static int code(@Nullable StateNode<?> state) {
        return state == null ? 0 : state.state.index + 1;
    }

    private @Nullable StateNode<P> stateIn(BitFields.Field field) {
        int code = field.get(state.context());
        return code == 0 ? null : tree.states.get(code - 1);
    }

    /** The leaf that was active before this state. */
    public @Nullable StateNode<P> previous() {
        return stateIn(previous);
    }

    /** Notes that a task has failed. The first reason is kept. */
    void fail(@Nullable String reason) {
        if (failure() == null) {
            failed.set(state.context(), 1);
            failures.own.set(tree.context(), reason == null ? "" : reason);
        }
    }

    /** Why a task has failed: empty if it gave no reason, and null if none has. */
    public @Nullable String failure() {
        return failed.get(state.context()) == 0 ? null : failures.own.get(tree.context());
    }

    void complete() {
        completed.set(state.context(), 1);
    }

    public boolean hasCompleted() {
        return state.canComplete && completed.get(state.context()) != 0;
    }

    /** Running, until the state has completed. */
    public Status result() {
        return !hasCompleted() ? Status.RUNNING : failed.get(state.context()) == 0 ? Status.SUCCESS : Status.FAILURE;
    }

    /** The transition that led here; null for a selection from the root that none asked for. */
    public @Nullable TransitionEdge<P> enteredBy() {
        int code = edge.get(state.context());
        return code == 0 ? null : tree.edges.get(code - 1);
    }

    /** The {@code from} of {@link #begin}. */
    public @Nullable StateNode<P> origin() {
        return stateIn(origin);
    }

    /** The {@code failure} of {@link #begin}. */
    public @Nullable String originFailure() {
        return originFailed.get(state.context()) == 0 ? null : failures.ofOrigin.get(tree.context());
    }

    boolean accepts(SavedSlots saved) {
        int states = tree.states.size();
        return edge.get(saved) <= tree.edges.size() && origin.get(saved) <= states && previous.get(saved) <= states;
    }
}
