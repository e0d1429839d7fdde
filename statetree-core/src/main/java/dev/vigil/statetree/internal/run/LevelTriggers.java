package dev.vigil.statetree.internal.run;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Ticks;
import dev.vigil.statetree.internal.chart.TransitionDefinition;
import dev.vigil.statetree.internal.node.StateNode;
import dev.vigil.statetree.internal.node.TransitionEdge;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Judges the triggers that hold for a while: conditions, time in a state, and the delays that events have started. */
final class LevelTriggers<P> {
    private final TransitionPass<P> pass;
    private final StateSelector<P> selector;
    private final StateChange<P> best = new StateChange<>();

    LevelTriggers(TransitionPass<P> pass, StateSelector<P> selector) {
        this.pass = pass;
        this.selector = selector;
    }

    /** The best move that can be made now. */
    StateChange<P> choose() {
        best.clear();
        pass.nextTimer = Ticks.NEVER;
        for (StateNode<P> state = pass.leaf; state != null; state = state.parent) {
            for (int i = 0; i < state.edges.size(); i++) {
                TransitionEdge<P> edge = state.edges.get(i);
                if (pass.isBarred(edge)) {
                    edge.reset();
                } else if (edge.transition.trigger == TransitionDefinition.Trigger.EVENT) {
                    judgeDelayedEvent(edge);
                } else if (!edge.transition.isCompletion() && isDue(edge)) {
                    judge(edge, null);
                }
            }
        }
        return best;
    }

    private void judgeDelayedEvent(TransitionEdge<P> edge) {
        AiEvent event = edge.delayedEvent();
        if (event != null) {
            pass.decider.offer(event);
            if (isDue(edge)) {
                judge(edge, event);
            }
            pass.decider.offer(null);
        }
    }

    /** Whether a transition wants to fire now. Starts and cancels its delay on the way. */
    private boolean isDue(TransitionEdge<P> edge) {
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
        return pass.hasCome(edge.deadline());
    }

    private boolean holds(TransitionEdge<P> edge) {
        return (edge.transition.trigger != TransitionDefinition.Trigger.TIME || pass.hasCome(edge.timeUp()))
                && !edge.isThere(pass.leaf)
                && edge.swallower(pass.leaf) == null
                && (edge.check == null || edge.check.watch());
    }

    private void judge(TransitionEdge<P> edge, @Nullable AiEvent event) {
        StateChange<P> move = selector.aim(edge, event, true);
        if (move.kind == StateChange.Kind.CHANGE
                && edge.holder(pass.leaf, Objects.requireNonNull(move.leaf), move.depth, true) != null) {
            return;
        }
        if (move.exitsStates()) {
            if (pass.mustWait(move)) {
                pass.refuse(edge, TransitionEdge.Refusal.UNINTERRUPTIBLE);
            } else if (move.beats(best)) {
                best.set(move);
            }
            return;
        }
        if (!move.exists()) {
            pass.refuse(edge, TransitionEdge.Refusal.TARGET);
        }
        // A delay that ends with nowhere to go lapses. Only a condition that still holds goes on waiting for its
        // target.
        boolean patient = !move.exists() && edge.transition.mustHold && event == null;
        if (edge.isDelaying() && !patient) {
            edge.cancelDelay();
            pass.restless = true;
        }
    }
}
