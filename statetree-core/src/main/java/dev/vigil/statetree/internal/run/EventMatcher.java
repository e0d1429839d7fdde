package dev.vigil.statetree.internal.run;

import dev.vigil.agent.AiEvent;
import dev.vigil.statetree.internal.chart.TransitionDefinition;
import dev.vigil.statetree.internal.explain.TransitionReasons;
import dev.vigil.statetree.internal.node.StateNode;
import dev.vigil.statetree.internal.node.TransitionEdge;

/** Finds what the active states would do about one event. It changes nothing but the trace. */
final class EventMatcher<P> {
    /** Whether any transition listened for the last event, whether or not it took it. */
    boolean heard;

    private final TransitionPass<P> pass;
    private final StateSelector<P> selector;
    private final StandingEvents<P> reminders;
    private final StateChange<P> answer = new StateChange<>();

    EventMatcher(TransitionPass<P> pass, StateSelector<P> selector, StandingEvents<P> reminders) {
        this.pass = pass;
        this.selector = selector;
        this.reminders = reminders;
    }

    /** The first transition of the highest priority that takes the event. The move is valid until the next call. */
    StateChange<P> find(AiEvent event, boolean traced) {
        answer.clear();
        heard = false;
        boolean swallowed = false;
        for (StateNode<P> state = pass.leaf; state != null && !swallowed; state = state.parent) {
            for (int i = 0; i < state.edges.size(); i++) {
                TransitionEdge<P> edge = state.edges.get(i);
                boolean swallows = edge.transition.target == TransitionDefinition.Target.SWALLOW;
                if ((swallows || edge.priority > answer.priority()) && listens(edge, event)) {
                    heard = true;
                    if (pass.isBarred(edge)) {
                        continue;
                    }
                    pass.decider.offer(event);
                    StateChange<P> move = attempt(edge, event, traced);
                    pass.decider.offer(null);
                    swallowed |= move.kind == StateChange.Kind.SWALLOW;
                    if (move.beats(answer)) {
                        answer.set(move);
                    }
                }
            }
        }
        return answer;
    }

    private boolean listens(TransitionEdge<P> edge, AiEvent event) {
        return edge.transition.hears(event.tag()) && !reminders.ignores(edge, event, pass.leaf);
    }

    private StateChange<P> attempt(TransitionEdge<P> edge, AiEvent event, boolean traced) {
        if (edge.check != null && !edge.check.test()) {
            if (traced) {
                pass.trace(edge, TransitionEdge.Refusal.CONDITION);
            }
            return selector.plain(StateChange.Kind.NONE, edge, event);
        }
        StateChange<P> move;
        if (edge.transition.delay == 0) {
            move = selector.aim(edge, event, false);
        } else {
            boolean moot = edge.isDelaying() || edge.isThere(pass.leaf);
            move = selector.plain(moot ? StateChange.Kind.STAY : StateChange.Kind.START_DELAY, edge, event);
        }
        if (traced && !move.exists()) {
            pass.trace(edge, TransitionEdge.Refusal.TARGET);
        } else if (traced && move.kind == StateChange.Kind.STAY) {
            pass.trace(edge, TransitionReasons.staying(edge, pass.leaf));
        }
        return move;
    }
}
