package dev.vigil.bt.internal.composite;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.Task;
import dev.vigil.bt.internal.node.Nodes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tries children until one succeeds. */
public final class SelectorNode<P> extends Behavior<P> {
    private final List<Behavior<? super P>> children;
    /** Null if the order is as written. */
    private final double @Nullable [] weights;

    public SelectorNode(String name, List<Behavior<? super P>> children, double @Nullable [] weights) {
        super(name);
        this.children = children;
        this.weights = weights;
    }

    @Override
    protected Task<P> assemble(Assembly<P> assembly) {
        assembly.kind("selector");
        Child[] nodes = Nodes.alternatives(assembly, name(), children);
        return new SelectorRun<>(assembly, nodes, weights == null ? null : new ShuffledOrder(assembly, weights));
    }
}
