package dev.vigil.statetree;

import dev.vigil.agent.AiEvent;

/** Finds what the active states would do about one event. It changes nothing but the trace. */
final class EventAnswers<P> {
    /** Whether any transition listened for the last event, whether or not it took it. */
    boolean heard;

    private final Round<P> round;
    private final Selector<P> selector;
    private final Reminders<P> reminders;
    private final Move<P> answer = new Move<>();

    EventAnswers(Round<P> round, Selector<P> selector, Reminders<P> reminders) {
        this.round = round;
        this.selector = selector;
        this.reminders = reminders;
    }

    /** The first transition of the highest priority that takes the event. The move is valid until the next call. */
    Move<P> find(AiEvent event, boolean traced) {
        answer.clear();
        heard = false;
        boolean swallowed = false;
        for (StateNode<P> state = round.leaf; state != null && !swallowed; state = state.parent) {
            for (int i = 0; i < state.edges.size(); i++) {
                Edge<P> edge = state.edges.get(i);
                boolean swallows = edge.transition.target == Transition.Target.SWALLOW;
                if ((swallows || edge.priority > answer.priority()) && listens(edge, event)) {
                    heard = true;
                    if (round.isBarred(edge)) {
                        continue;
                    }
                    round.decider.offer(event);
                    Move<P> move = attempt(edge, event, traced);
                    round.decider.offer(null);
                    swallowed |= move.kind == Move.Kind.SWALLOW;
                    if (move.beats(answer)) {
                        answer.set(move);
                    }
                }
            }
        }
        return answer;
    }

    private boolean listens(Edge<P> edge, AiEvent event) {
        return edge.transition.hears(event.tag()) && !reminders.ignores(edge, event, round.leaf);
    }

    private Move<P> attempt(Edge<P> edge, AiEvent event, boolean traced) {
        if (edge.check != null && !edge.check.test()) {
            if (traced) {
                round.trace(edge, Edge.Refusal.CONDITION);
            }
            return selector.plain(Move.Kind.NONE, edge, event);
        }
        Move<P> move;
        if (edge.transition.delay == 0) {
            move = selector.aim(edge, event, false);
        } else {
            boolean moot = edge.isDelaying() || edge.isThere(round.leaf);
            move = selector.plain(moot ? Move.Kind.STAY : Move.Kind.START_DELAY, edge, event);
        }
        if (traced && !move.exists()) {
            round.trace(edge, Edge.Refusal.TARGET);
        } else if (traced && move.kind == Move.Kind.STAY) {
            round.trace(edge, Reasons.staying(edge, round.leaf));
        }
        return move;
    }
}
