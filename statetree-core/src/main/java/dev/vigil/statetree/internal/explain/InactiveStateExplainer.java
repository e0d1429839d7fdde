package dev.vigil.statetree.internal.explain;

import dev.vigil.agent.Check;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.statetree.StateSelection;
import dev.vigil.statetree.internal.chart.StateDefinition;
import dev.vigil.statetree.internal.node.StateNode;
import dev.vigil.statetree.internal.node.TransitionEdge;
import dev.vigil.statetree.internal.node.TreeLayout;
import java.util.LinkedHashSet;
import java.util.Set;

/** Says why a state is not active: what bars it, and what would lead to it. It changes nothing. */
final class InactiveStateExplainer<P> {
    private final StateNode<P> state;
    private final TreeLayout<P> tree;
    private final Explanation out;

    InactiveStateExplainer(StateNode<P> state, TreeLayout<P> tree, Explanation out) {
        this.state = state;
        this.tree = tree;
        this.out = out;
    }

    void explain() {
        StateNode<P> parent = state.parent;
        if (parent == null) {
            return;
        }
        state.explainScore(out);
        boolean barred = explainConditions();
        if (!tree.states.get(0).isActive()) {
            return;
        }
        boolean led = explainTransitions();
        StateNode<P> rival = parent.activeChild();
        if (rival == null) {
            return;
        }
        if (!barred && !TransitionReasons.canEnter(state)) {
            out.line("none of its states can be entered: " + TransitionReasons.unselectable(state));
        }
        if (!led) {
            out.line(rival + " is active, and no transition leads from it to " + state + waysIn(parent, rival));
        }
    }

    private boolean explainConditions() {
        for (Check check : state.enterChecks) {
            if (!check.peek()) {
                out.line("it needs " + check.describeNeed());
                return true;
            }
        }
        return false;
    }

    /** Those of the active states that lead to it or into it. Returns whether there are any. */
    private boolean explainTransitions() {
        StateNode<P> leaf = tree.leaf();
        boolean any = false;
        for (StateNode<P> active = leaf; active != null; active = active.parent) {
            for (TransitionEdge<P> edge : active.edges) {
                StateNode<P> target = edge.target(leaf);
                if (target != null && target.path.contains(state)) {
                    new ActiveStateExplainer<>(active, tree, out).explainWayOut(edge);
                    any = true;
                }
            }
        }
        return any;
    }

    private String waysIn(StateNode<P> parent, StateNode<P> rival) {
        Set<String> sources = new LinkedHashSet<>();
        for (TransitionEdge<P> edge : tree.edges) {
            StateDefinition<P> destination = edge.transition.destination;
            if (destination != null && tree.states.get(destination.index).path.contains(state)) {
                sources.add(edge.from.toString());
            }
        }
        if (!sources.isEmpty()) {
            return ": it is reached from " + String.join(", ", sources);
        }
        boolean later = parent.children.indexOf(rival) < parent.children.indexOf(state);
        if (parent.state.selection != StateSelection.IN_ORDER) {
            return ": it is reached only by a new selection (" + Text.words(parent.state.selection) + ")";
        }
        return ": it is reached only by a new selection" + (later ? ", in which " + rival + " comes first" : "");
    }
}
