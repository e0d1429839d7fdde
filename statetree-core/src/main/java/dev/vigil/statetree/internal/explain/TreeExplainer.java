package dev.vigil.statetree.internal.explain;

import dev.vigil.agent.Explanation;
import dev.vigil.statetree.internal.node.StateDescriber;
import dev.vigil.statetree.internal.node.StateNode;
import dev.vigil.statetree.internal.node.TreeLayout;

/** Hands each question about a state to the class that answers it. */
public final class TreeExplainer implements StateDescriber {
    @Override
    public <P> void explainActive(StateNode<P> state, TreeLayout<P> tree, Explanation out) {
        new ActiveStateExplainer<>(state, tree, out).explain();
    }

    @Override
    public <P> void explainInactive(StateNode<P> state, TreeLayout<P> tree, Explanation out) {
        new InactiveStateExplainer<>(state, tree, out).explain();
    }

    @Override
    public String describeEntry(StateNode<?> state) {
        return TransitionReasons.entryOf(state);
    }
}
