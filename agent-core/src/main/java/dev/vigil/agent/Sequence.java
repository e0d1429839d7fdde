package dev.vigil.agent;

import dev.vigil.agent.internal.SavedSlots;
import dev.vigil.agent.internal.Text;
import java.util.Arrays;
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
        return new Run<>(children, assembly.perRun().intSlot());
    }

    static final class Run<P> implements Task<P>, SavedSlots.Checker {
        private final Node[] steps;
        private final Slot.OfInt current;

        private Run(Node[] steps, Slot.OfInt current) {
            this.steps = steps;
            this.current = current;
            for (int i = 1; i < steps.length; i++) {
                steps[i - 1].nextStep = steps[i].leaf ? steps[i] : null;
            }
        }

        @Override
        public Status tick(TaskContext<P> context) {
            for (int step = current.get(context); step < steps.length; step = advance(context)) {
                Status status = steps[step].tick();
                if (status != Status.SUCCESS) {
                    return status == Status.RUNNING ? context.sleep() : status;
                }
            }
            return Status.SUCCESS;
        }

        @Override
        public boolean accepts(SavedSlots saved) {
            int step = saved.get(current);
            return step >= 0 && step < steps.length && saved.runsAtMost(steps, step);
        }

        @Override
        public void explainChild(TaskContext<P> context, Child child, Explanation out) {
            out.line(Text.step(Arrays.asList(steps), child, current.get(context)));
        }

        int advance(TaskContext<?> context) {
            return current.add(context, 1);
        }
    }
}
