package dev.vigil.statetree;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Ticks;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Judges the triggers that hold for a while: conditions, time in a state, and the delays that events have started. */
final class LevelTriggers<P> {
    private final Round<P> round;
    private final Selector<P> selector;
    private final Move<P> best = new Move<>();

    LevelTriggers(Round<P> round, Selector<P> selector) {
        this.round = round;
        this.selector = selector;
    }

    /** The best move that can be made now. */
    Move<P> choose() {
        best.clear();
        round.nextTimer = Ticks.NEVER;
        for (StateNode<P> state = round.leaf; state != null; state = state.parent) {
            for (int i = 0; i < state.edges.size(); i++) {
                Edge<P> edge = state.edges.get(i);
                if (round.isBarred(edge)) {
                    edge.reset();
                } else if (edge.transition.trigger == Transition.Trigger.EVENT) {
                    judgeDelayedEvent(edge);
                } else if (!edge.transition.isCompletion() && isDue(edge)) {
                    judge(edge, null);
                }
            }
        }
        return best;
    }

    private void judgeDelayedEvent(Edge<P> edge) {
        AiEvent event = edge.delayedEvent();
        if (event != null) {
            round.decider.offer(event);
            if (isDue(edge)) {
                judge(edge, event);
            }
            round.decider.offer(null);
        }
    }

    /** Whether a transition wants to fire now. Starts and cancels its delay on the way. */
    private boolean isDue(Edge<P> edge) {
        boolean latched = edge.isDelaying() && !edge.transition.mustHold;
        if (!latched && !holds(edge)) {
            edge.reset();
            return false;
        }
        if (edge.transition.delay == 0) {
            return true;
        }
        if (!edge.isDelaying()) {
            edge.startDelay(null);
        }
        return round.hasCome(edge.deadline());
    }

    private boolean holds(Edge<P> edge) {
        return (edge.transition.trigger != Transition.Trigger.TIME || round.hasCome(edge.timeUp()))
                && !edge.isThere(round.leaf)
                && edge.swallower(round.leaf) == null
                && (edge.check == null || edge.check.watch());
    }

    private void judge(Edge<P> edge, @Nullable AiEvent event) {
        Move<P> move = selector.aim(edge, event, true);
        if (move.kind == Move.Kind.CHANGE
                && edge.holder(round.leaf, Objects.requireNonNull(move.leaf), move.depth, true) != null) {
            return;
        }
        if (move.exitsStates()) {
            if (round.mustWait(move)) {
                round.refuse(edge, Edge.Refusal.UNINTERRUPTIBLE);
            } else if (move.beats(best)) {
                best.set(move);
            }
            return;
        }
        if (!move.exists()) {
            round.refuse(edge, Edge.Refusal.TARGET);
        }
        // A delay that ends with nowhere to go lapses. Only a condition that still holds goes on waiting for its
        // target.
        boolean patient = !move.exists() && edge.transition.mustHold && event == null;
        if (edge.isDelaying() && !patient) {
            edge.cancelDelay();
            round.restless = true;
        }
    }
}
