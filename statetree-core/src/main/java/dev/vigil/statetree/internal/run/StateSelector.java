package dev.vigil.statetree.internal.run;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Check;
import dev.vigil.statetree.StateSelection;
import dev.vigil.statetree.internal.chart.TransitionDefinition;
import dev.vigil.statetree.internal.node.StateNode;
import dev.vigil.statetree.internal.node.TransitionEdge;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out where a transition leads, by finding a whole path of states that can be entered. It enters nothing. */
final class StateSelector<P> {
    private final TransitionPass<P> pass;
    private final StateChange<P> move = new StateChange<>();

    /** Whether the tree will ask again when an enter condition changes. */
    private boolean watching;

    StateSelector(TransitionPass<P> pass) {
        this.pass = pass;
    }

    /** A move that needs no selection. Like every move from here, it is valid until the next call. */
    StateChange<P> plain(StateChange.Kind kind, @Nullable TransitionEdge<P> edge, @Nullable AiEvent event) {
        move.kind = kind;
        move.edge = edge;
        move.event = event;
        move.leaf = null;
        move.depth = 0;
        return move;
    }

    /**
     * The move that a triggered transition makes, which does not exist if its target cannot be selected.
     *
     * @param lasting whether the trigger stays, so that the tree must wake when the answer may have changed
     */
    StateChange<P> aim(TransitionEdge<P> edge, @Nullable AiEvent event, boolean lasting) {
        if (edge.transition.endsTree()) {
            return plain(StateChange.Kind.END_TREE, edge, event);
        }
        if (edge.transition.target == TransitionDefinition.Target.SWALLOW) {
            return plain(StateChange.Kind.SWALLOW, edge, event);
        }
        if (edge.isThere(pass.leaf)) {
            return plain(StateChange.Kind.STAY, edge, event);
        }
        plain(StateChange.Kind.NONE, edge, event);
        StateNode<P> target = edge.target(pass.leaf);
        if (target != null) {
            watching = lasting;
            select(target, edge.transition.restart);
        }
        return move;
    }

    /** A selection that no transition asked for. It ends the tree if nothing can be selected. */
    StateChange<P> aimFromRoot() {
        plain(StateChange.Kind.END_TREE, null, null);
        watching = false;
        select(pass.leaf.path.get(0), false);
        return move;
    }

    /** Changes the last selection to one of a state, if that can be entered. */
    StateChange<P> aimAt(StateNode<P> target) {
        select(target, false);
        return move;
    }

    private void select(StateNode<P> target, boolean restart) {
        for (int depth = target.firstToEnter(); depth < target.depth; depth++) {
            if (!admits(target.path.get(depth))) {
                return;
            }
        }
        StateNode<P> leaf = descend(target);
        if (leaf != null) {
            move.leaf = leaf;
            move.depth = restart ? Math.min(leaf.firstToEnter(), target.depth) : leaf.firstToEnter();
            move.kind = move.depth > leaf.depth ? StateChange.Kind.STAY : StateChange.Kind.CHANGE;
        }
    }

    private boolean admits(StateNode<P> state) {
        for (int i = 0; i < state.enterChecks.size(); i++) {
            Check check = state.enterChecks.get(i);
            if (!(watching ? check.watch() : check.test())) {
                return false;
            }
        }
        return true;
    }

    private @Nullable StateNode<P> descend(StateNode<P> state) {
        if (!admits(state)) {
            return null;
        }
        List<StateNode<P>> children = state.children;
        StateNode<P> leaf = children.isEmpty() ? state : null;
        if (state.state.selection == StateSelection.IN_ORDER) {
            for (int i = 0; leaf == null && i < children.size(); i++) {
                leaf = descend(children.get(i));
            }
            return leaf;
        }
        // Nothing can wake the agent for a change of a score or of its luck.
        pass.restless |= watching;
        for (int i = 0; i < children.size(); i++) {
            children.get(i).weight =
                    state.state.selectsByScore() ? children.get(i).score.getAsDouble() : 1;
        }
        while (leaf == null) {
            StateNode<P> child =
                    state.state.selection == StateSelection.HIGHEST_SCORE ? heaviest(children) : draw(children);
            if (child == null) {
                return null;
            }
            child.weight = 0;
            leaf = descend(child);
        }
        return leaf;
    }

    private @Nullable StateNode<P> heaviest(List<StateNode<P>> children) {
        StateNode<P> best = null;
        for (int i = 0; i < children.size(); i++) {
            if (children.get(i).weight > (best == null ? 0 : best.weight)) {
                best = children.get(i);
            }
        }
        return best;
    }

    private @Nullable StateNode<P> draw(List<StateNode<P>> children) {
        double total = 0;
        for (int i = 0; i < children.size(); i++) {
            total += children.get(i).weight;
        }
        double rest = pass.context.roll() * total;
        StateNode<P> drawn = null;
        for (int i = 0; i < children.size() && !(drawn != null && rest < 0); i++) {
            if (children.get(i).weight > 0) {
                drawn = children.get(i);
                rest -= drawn.weight;
            }
        }
        return drawn;
    }
}
