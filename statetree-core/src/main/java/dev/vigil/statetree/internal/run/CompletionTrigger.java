package dev.vigil.statetree.internal.run;

import dev.vigil.agent.Status;
import dev.vigil.statetree.internal.node.StateNode;
import dev.vigil.statetree.internal.node.TransitionEdge;

/** Finds what follows from the completion of a state. */
final class CompletionTrigger<P> {
    private final TransitionPass<P> pass;
    private final StateSelector<P> selector;
    private final StateChange<P> answer = new StateChange<>();

    CompletionTrigger(TransitionPass<P> pass, StateSelector<P> selector) {
        this.pass = pass;
        this.selector = selector;
    }

    /** The move for the topmost completed state. There is none while it is swallowed, delayed or has to wait,
     * or if it would raise the dead. */
    StateChange<P> choose() {
        answer.clear();
        if (pass.completed == null) {
            return answer;
        }
        findAnswer(pass.completed);
        if (!answer.exists()) {
            answer.set(selector.aimFromRoot());
            if (pass.deathDepth > 0 && !pass.incapacity.isRestingPlace(answer.leaf)) {
                answer.clear();
            }
        }
        TransitionEdge<P> edge = answer.edge;
        if (edge != null && answer.kind == StateChange.Kind.START_DELAY) {
            edge.startDelay(null);
            pass.restless = true;
        }
        if (!answer.exitsStates()) {
            answer.clear();
        } else if (pass.mustWait(answer)) {
            if (edge != null) {
                pass.refuse(edge, TransitionEdge.Refusal.UNINTERRUPTIBLE);
            }
            answer.clear();
        }
        return answer;
    }

    /** Sets {@link #answer} to the first transition of the highest priority that takes the completion. */
    private void findAnswer(StateNode<P> completed) {
        Status result = completed.active.result();
        boolean swallowed = false;
        for (StateNode<P> state = completed; state != null && !swallowed; state = state.parent) {
            for (int i = 0; i < state.edges.size(); i++) {
                TransitionEdge<P> edge = state.edges.get(i);
                if (edge.transition.answers(result) && !pass.isBarred(edge)) {
                    StateChange<P> move = attempt(edge);
                    swallowed |= move.kind == StateChange.Kind.SWALLOW;
                    if (move.beats(answer)) {
                        answer.set(move);
                    }
                }
            }
        }
    }

    private StateChange<P> attempt(TransitionEdge<P> edge) {
        boolean latched = edge.isDelaying() && !edge.transition.mustHold;
        if (!latched && edge.check != null && !edge.check.watch()) {
            edge.cancelDelay();
            pass.refuse(edge, TransitionEdge.Refusal.CONDITION);
            return selector.plain(StateChange.Kind.NONE, edge, null);
        }
        if (edge.transition.delay != 0 && !(edge.isDelaying() && pass.hasCome(edge.deadline()))) {
            return selector.plain(edge.isDelaying() ? StateChange.Kind.STAY : StateChange.Kind.START_DELAY, edge, null);
        }
        StateChange<P> move = selector.aim(edge, null, true);
        if (!move.exists()) {
            pass.refuse(edge, TransitionEdge.Refusal.TARGET);
        }
        return move;
    }

    /** The completed state is being left, so what its ancestors had begun to do about it is void. */
    void forget() {
        for (StateNode<P> state = pass.completed; state != null; state = state.parent) {
            for (int i = 0; i < state.edges.size(); i++) {
                if (state.edges.get(i).transition.isCompletion()) {
                    state.edges.get(i).reset();
                }
            }
        }
    }
}
