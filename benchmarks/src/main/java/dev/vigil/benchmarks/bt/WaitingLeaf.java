package dev.vigil.benchmarks.bt;

import dev.vigil.agent.ExitReason;
import dev.vigil.agent.SharedTask;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;

/** A leaf that sleeps until its time is up. */
final class WaitingLeaf extends SharedTask<Pawn> {
    private final Slot.Timer end = perRun().timer();

    WaitingLeaf() {
        super("wait");
    }

    @Override
    public void enter(TaskContext<Pawn> context) {
        end.start(context, (context.pawn().begin(true) - 1.0) / Rules.HZ);
    }

    @Override
    public Status tick(TaskContext<Pawn> context) {
        return end.isDue(context) ? Status.SUCCESS : end.sleep(context);
    }

    @Override
    public void exit(TaskContext<Pawn> context, ExitReason reason) {
        context.pawn().end(reason);
    }
}
