package dev.vigil.agent.internal.run;

import dev.vigil.agent.Child;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.RelaysSuccess;
import dev.vigil.agent.internal.spi.SavedSlots;
import dev.vigil.agent.internal.util.Text;
import java.util.Arrays;

/** Runs a sequence. The executor knows it, and hands over from one leaf to the next without a walk from the root. */
public final class SequenceTask<P> implements Task<P>, RelaysSuccess, SavedSlots.Checker {
    private final Node[] steps;
    private final Slot.OfInt current;

    public SequenceTask(Node[] steps, Slot.OfInt current) {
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
    public boolean succeedsWith(Child child) {
        return child == steps[steps.length - 1];
    }

    @Override
    public void explainChild(TaskContext<P> context, Child child, Explanation out) {
        out.line(Text.step(Arrays.asList(steps), child, current.get(context)));
    }

    int advance(TaskContext<?> context) {
        return current.add(context, 1);
    }
}
