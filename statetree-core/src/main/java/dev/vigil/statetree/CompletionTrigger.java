package dev.vigil.statetree;

import dev.vigil.agent.Status;

/** Finds what follows from the completion of a state. */
final class CompletionTrigger<P> {
    private final Round<P> round;
    private final Selector<P> selector;
    private final Move<P> answer = new Move<>();

    CompletionTrigger(Round<P> round, Selector<P> selector) {
        this.round = round;
        this.selector = selector;
    }

    /** The move for the topmost completed state. There is none while it is swallowed, delayed or has to wait,
     * or if it would raise the dead. */
    Move<P> choose() {
        answer.clear();
        if (round.completed == null) {
            return answer;
        }
        findAnswer(round.completed);
        if (!answer.exists()) {
            answer.set(selector.aimFromRoot());
            if (round.deathDepth > 0 && !round.incapacity.isRestingPlace(answer.leaf)) {
                answer.clear();
            }
        }
        Edge<P> edge = answer.edge;
        if (edge != null && answer.kind == Move.Kind.START_DELAY) {
            edge.startDelay(null);
            round.restless = true;
        }
        if (!answer.exitsStates()) {
            answer.clear();
        } else if (round.mustWait(answer)) {
            if (edge != null) {
                round.refuse(edge, Edge.Refusal.UNINTERRUPTIBLE);
            }
            answer.clear();
        }
        return answer;
    }

    /** Sets {@link #answer} to the first transition of the highest priority that takes the completion. */
    private void findAnswer(StateNode<P> completed) {
        Status result = completed.stay.result();
        boolean swallowed = false;
        for (StateNode<P> state = completed; state != null && !swallowed; state = state.parent) {
            for (int i = 0; i < state.edges.size(); i++) {
                Edge<P> edge = state.edges.get(i);
                if (edge.transition.answers(result) && !round.isBarred(edge)) {
                    Move<P> move = attempt(edge);
                    swallowed |= move.kind == Move.Kind.SWALLOW;
                    if (move.beats(answer)) {
                        answer.set(move);
                    }
                }
            }
        }
    }

    private Move<P> attempt(Edge<P> edge) {
        boolean latched = edge.isDelaying() && !edge.transition.mustHold;
        if (!latched && edge.check != null && !edge.check.watch()) {
            edge.cancelDelay();
            round.refuse(edge, Edge.Refusal.CONDITION);
            return selector.plain(Move.Kind.NONE, edge, null);
        }
        if (edge.transition.delay != 0 && !(edge.isDelaying() && round.hasCome(edge.deadline()))) {
            return selector.plain(edge.isDelaying() ? Move.Kind.STAY : Move.Kind.START_DELAY, edge, null);
        }
        Move<P> move = selector.aim(edge, null, true);
        if (!move.exists()) {
            round.refuse(edge, Edge.Refusal.TARGET);
        }
        return move;
    }

    /** The completed state is being left, so what its ancestors had begun to do about it is void. */
    void forget() {
        for (StateNode<P> state = round.completed; state != null; state = state.parent) {
            for (int i = 0; i < state.edges.size(); i++) {
                if (state.edges.get(i).transition.isCompletion()) {
                    state.edges.get(i).reset();
                }
            }
        }
    }
}
