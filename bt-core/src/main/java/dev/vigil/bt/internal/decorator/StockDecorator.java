package dev.vigil.bt.internal.decorator;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.Decorator;
import dev.vigil.agent.Task;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.bt.internal.node.NodeTraits;

/** A stock decorator. Unlike a user's {@link Decorator}, it tells the checks at build time what it can do. */
abstract class StockDecorator<P> extends Behavior<P> {
    private final Behavior<? super P> inner;

    StockDecorator(String name, Behavior<? super P> inner) {
        super(name);
        this.inner = Require.notNull("the child of " + name, inner);
    }

    abstract Run<P> wrap(Assembly<P> assembly, Child child);

    @Override
    protected final Task<P> assemble(Assembly<P> assembly) {
        return wrap(assembly, assembly.child(inner));
    }

    interface Run<P> extends Task<P>, NodeTraits {}
}
