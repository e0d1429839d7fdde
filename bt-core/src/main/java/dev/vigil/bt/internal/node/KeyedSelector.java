package dev.vigil.bt.internal.node;

import dev.vigil.agent.internal.spi.NodeView;

/** A running node whose child is picked by a key. Both questions can be asked whether or not it runs. */
public interface KeyedSelector {
    /** The index of the option that the key picks, or -1. */
    int picked(NodeView self);

    /** Says that the key picks none. */
    String obstacle(NodeView self);
}
