package dev.vigil.agent;

import dev.vigil.agent.internal.run.Node;
import dev.vigil.agent.internal.run.SequenceTask;
import java.util.List;

/** Runs children in order until one fails, going on to the next in the same update. */
final class Sequence<P> extends Behavior<P> {
    private final List<Behavior<? super P>> steps;

    Sequence(List<Behavior<? super P>> steps) {
        super("sequence");
        this.steps = steps;
    }

    @Override
    protected Task<P> assemble(Assembly<P> assembly) {
        if (steps.isEmpty()) {
            assembly.error("a sequence needs at least one step");
        }
        assembly.outline().sequence = true;
        assembly.outline().neverFails = true;
        assembly.outline().instant = true;
        Node[] children =
                assembly.alternatives(steps).stream().map(Node.class::cast).toArray(Node[]::new);
        return new SequenceTask<>(children, assembly.perRun().intSlot());
    }
}
