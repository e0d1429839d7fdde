package dev.vigil.statetree.internal.node;

import dev.vigil.agent.Explanation;

/** Writes a state's part of an agent's explanation. It changes nothing. */
public interface StateDescriber {
    <P> void explainActive(StateNode<P> state, TreeLayout<P> tree, Explanation out);

    <P> void explainInactive(StateNode<P> state, TreeLayout<P> tree, Explanation out);

    /** Why an active state was entered. */
    String describeEntry(StateNode<?> state);
}
