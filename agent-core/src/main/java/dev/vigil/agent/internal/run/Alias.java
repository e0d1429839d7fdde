package dev.vigil.agent.internal.run;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Key;
import dev.vigil.agent.Task;
import dev.vigil.agent.internal.util.Require;

/** A behavior under another name or version, or with a key mapped. It adds no node of its own. */
public final class Alias<P> extends Behavior<P> {
    final Behavior<? super P> inner;
    final int version;
    /** The inner key and the outer one that it stands for, or nothing. */
    final Key[] mapping;

    public Alias(String name, Behavior<? super P> inner, int version, Key... mapping) {
        super(name);
        this.inner = Require.notNull("behavior", inner);
        this.version = version;
        this.mapping = mapping;
    }

    @Override
    protected Task<P> assemble(Assembly<P> assembly) {
        throw new AssertionError("a program unwraps aliases");
    }
}
