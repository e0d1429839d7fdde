package dev.vigil.statetree.internal.node;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Check;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.statetree.internal.chart.StateDefinition;
import dev.vigil.statetree.internal.chart.TransitionDefinition;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A transition at its place in one world's behavior, with each agent's timer for it. */
public final class TransitionEdge<P> {
    /** Why a trigger that lasts has been turned down. It is kept so that this is traced once, and not on every think. */
    public enum Refusal {
        NONE(0),
        CONDITION(1),
        TARGET(2),
        UNINTERRUPTIBLE(3);

        final int code;

        Refusal(int code) {
            this.code = code;
        }
    }

    public final StateNode<P> from;
    public final TransitionDefinition<P> transition;
    /** Its place among all of the tree's transitions. */
    public final int index;

    public final int priority;
    public final @Nullable Check check;

    private final TreeLayout<P> tree;
    /** When a delayed transition fires; 0 until it is triggered. */
    private final Slot.@Nullable OfLong deadline;

    private final BitFields.Field refusal;

    TransitionEdge(
            Assembly<P> assembly,
            BitFields fields,
            TreeLayout<P> tree,
            StateNode<P> from,
            TransitionDefinition<P> transition) {
        this.tree = tree;
        this.from = from;
        this.transition = transition;
        this.index = tree.edges.size();
        priority = transition.rank();
        check = transition.condition == null ? null : assembly.check(transition.condition);
        deadline = transition.delay == 0 ? null : assembly.perRun().longSlot();
        refusal = fields.upTo(Refusal.values().length - 1);
        assembly.structure(transition.trigger + " " + transition.target + " " + transition.targetName);
        assembly.settings(
                transition.tag,
                transition.time,
                transition.priority,
                transition.restart,
                transition.delay,
                transition.mustHold);
    }

    /** Null if it names no state, or goes back and nothing was active before. */
    public @Nullable StateNode<P> target(StateNode<P> leaf) {
        if (transition.target == TransitionDefinition.Target.PREVIOUS) {
            return (from.parent == null ? leaf : from).active.previous();
        }
        return transition.destination == null ? null : tree.states.get(transition.destination.index);
    }

    /** Whether it would do nothing, because it names a state that is active and has not completed. */
    public boolean isThere(StateNode<P> leaf) {
        StateNode<P> target = transition.restart || transition.isCompletion() ? null : target(leaf);
        return target != null && target.parent != null && target.staysActive();
    }

    /** The nearest transition that hides this one's condition from it. */
    public @Nullable TransitionEdge<P> swallower(StateNode<P> leaf) {
        boolean possible =
                tree.chart.swallowsConditions && transition.trigger == TransitionDefinition.Trigger.CONDITION;
        for (StateNode<P> state = leaf; possible && state != null; state = state.parent) {
            for (int i = 0; i < state.edges.size(); i++) {
                TransitionEdge<P> earlier = state.edges.get(i);
                if (earlier == this) {
                    return null;
                }
                if (earlier.transition.swallowsCondition()
                        && earlier.transition.hasSameCondition(transition)
                        && (state != from || earlier.priority >= priority)) {
                    return earlier;
                }
            }
        }
        return null;
    }

    /**
     * The transition of the same state that comes first, has led to where the tree is, and would lead back at once if this
     * one went to {@code to} by exiting the states from {@code depth} down.
     *
     * @param watching whether the tree must wake when the answer may have changed
     */
    public @Nullable TransitionEdge<P> holder(StateNode<P> leaf, StateNode<P> to, int depth, boolean watching) {
        for (StateNode<P> state = to; state != null && state.depth >= depth; state = state.parent) {
            if (state.startsUninterruptibly()) {
                return null;
            }
        }
        for (int i = 0; transition.trigger == TransitionDefinition.Trigger.CONDITION && i < from.edges.size(); i++) {
            TransitionEdge<P> other = from.edges.get(i);
            boolean first = other.priority == priority ? other.index < index : other.priority > priority;
            if (first && other.wouldReturn(leaf, to, depth, watching)) {
                return other;
            }
        }
        return null;
    }

    private boolean wouldReturn(StateNode<P> leaf, StateNode<P> away, int depth, boolean watching) {
        StateDefinition<P> home = transition.destination;
        if (transition.trigger != TransitionDefinition.Trigger.CONDITION
                || transition.delay != 0
                || home == null
                || check == null
                || home.encloses(away.state)
                || !isThere(leaf)
                || swallower(leaf) != null
                || !(watching ? check.watch() : check.peek())) {
            return false;
        }
        for (int i = depth; i <= home.depth; i++) {
            List<Check> needs = leaf.path.get(i).enterChecks;
            for (int j = 0; j < needs.size(); j++) {
                if (!(watching ? needs.get(j).watch() : needs.get(j).peek())) {
                    return false;
                }
            }
        }
        return true;
    }

    /** When its state will have been active for long enough, if its trigger is a time. */
    public long timeUp() {
        return Ticks.after(tree.decider().enteredAt(from.node()), transition.time);
    }

    public long deadline() {
        return deadline == null ? 0 : deadline.get(from.context());
    }

    public boolean isDelaying() {
        return deadline() != 0;
    }

    public boolean hasJustStartedDelay() {
        return deadline() == Ticks.after(from.context().world().exactTime(), transition.delay);
    }

    /** {@code event} is kept, so that the state entered later can read it. */
    public void startDelay(@Nullable AiEvent event) {
        setDeadline(Ticks.after(from.context().world().exactTime(), transition.delay), event);
    }

    public void cancelDelay() {
        if (isDelaying()) {
            setDeadline(0, null);
        }
    }

    private void setDeadline(long ticks, @Nullable AiEvent event) {
        Objects.requireNonNull(deadline).set(from.context(), ticks);
        tree.decider().keep(from.node(), label(), event);
    }

    /** The event that started the delay. */
    public @Nullable AiEvent delayedEvent() {
        return isDelaying() ? tree.decider().kept(from.node(), label()) : null;
    }

    private int label() {
        return DeciderContext.ENTRY_EVENT + 1 + index;
    }

    public boolean waitsForUninterruptibleWork() {
        return refusal.get(from.context()) == Refusal.UNINTERRUPTIBLE.code;
    }

    /** Returns whether this is news. */
    public boolean setRefusal(Refusal why) {
        boolean news = refusal.get(from.context()) != why.code;
        if (news) {
            refusal.set(from.context(), why.code);
        }
        return news;
    }

    /** Forgets a trigger that has been dealt with, or is gone. */
    public void reset() {
        cancelDelay();
        setRefusal(Refusal.NONE);
    }
}
