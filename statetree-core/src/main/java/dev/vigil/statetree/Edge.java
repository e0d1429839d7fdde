package dev.vigil.statetree;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Check;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.DeciderContext;
import org.jspecify.annotations.Nullable;

/** A transition at its place in one world's behavior, with each agent's timer for it. */
final class Edge<P> {
    final StateNode<P> from;
    final Transition<P> transition;
    /** Its place among all of the tree's transitions. */
    final int index;

    final @Nullable Check check;

    /** When a delayed transition fires; 0 until it is triggered. */
    private final Slot.@Nullable OfLong deadline;
    /** 1 while a trigger that lasts has been turned down, so that this is traced once and not on every think. */
    private final Slot.@Nullable OfInt refused;

    Edge(Assembly<P> assembly, StateNode<P> from, Transition<P> transition, int index) {
        this.from = from;
        this.transition = transition;
        this.index = index;
        check = transition.condition == null ? null : assembly.check(transition.condition);
        deadline = transition.delay == 0 ? null : assembly.perRun().longSlot();
        refused = transition.trigger == Transition.Trigger.EVENT && deadline == null
                ? null
                : assembly.perRun().intSlot();
        assembly.structure(transition.trigger + " " + transition.target + " " + transition.targetName);
    }

    /** The label under which its state keeps the event that started the delay. */
    int label() {
        return index + 1;
    }

    long deadline() {
        return deadline == null ? 0 : deadline.get(from.context());
    }

    /** Starts the delay. {@code event} is kept, so that the state entered later can read it. */
    void arm(DeciderContext decider, @Nullable AiEvent event) {
        setDeadline(decider, Ticks.after(from.context().world().ticks(), transition.delay), event);
    }

    void disarm(DeciderContext decider) {
        setDeadline(decider, 0, null);
    }

    private void setDeadline(DeciderContext decider, long ticks, @Nullable AiEvent event) {
        if (deadline != null) {
            deadline.set(from.context(), ticks);
            decider.keep(from.node(), label(), event);
        }
    }

    boolean isRefused() {
        return refused != null && refused.get(from.context()) != 0;
    }

    /** Returns whether this is news. */
    boolean setRefused(boolean value) {
        if (refused == null || (refused.get(from.context()) != 0) == value) {
            return false;
        }
        refused.set(from.context(), value ? 1 : 0);
        return true;
    }
}
