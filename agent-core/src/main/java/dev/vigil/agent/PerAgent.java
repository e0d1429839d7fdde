package dev.vigil.agent;

import dev.vigil.agent.internal.run.PerAgentTask;
import dev.vigil.agent.internal.util.Require;
import java.util.function.Supplier;

/** A task with ordinary fields, of which each agent gets its own object when it first needs one. */
final class PerAgent<P> extends Behavior<P> {
    private final Supplier<? extends Task<P>> supplier;

    PerAgent(String name, Supplier<? extends Task<P>> supplier) {
        super(name);
        this.supplier = Require.notNull("supplier", supplier);
    }

    @Override
    protected Task<P> assemble(Assembly<P> assembly) {
        assembly.structure("an object for each agent");
        assembly.settings(supplier);
        return new PerAgentTask<>(supplier, assembly.perAgent().objectSlot(Object.class));
    }
}
