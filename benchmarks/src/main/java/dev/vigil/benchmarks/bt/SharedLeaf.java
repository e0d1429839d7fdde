package dev.vigil.benchmarks.bt;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.SharedTask;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;

/** A working leaf as one shared object with a slot. Each of its four classes has a tick of its own. */
abstract class SharedLeaf extends SharedTask<Pawn> {
    private final Slot.OfInt left = perRun().intSlot();

    SharedLeaf() {
        super("work");
    }

    static Behavior<Pawn> of(int kind) {
        return switch (kind) {
            case 0 ->
                new SharedLeaf() {
                    @Override
                    public Status tick(TaskContext<Pawn> context) {
                        return work(context, 0);
                    }
                };
            case 1 ->
                new SharedLeaf() {
                    @Override
                    public Status tick(TaskContext<Pawn> context) {
                        return work(context, 1);
                    }
                };
            case 2 ->
                new SharedLeaf() {
                    @Override
                    public Status tick(TaskContext<Pawn> context) {
                        return work(context, 2);
                    }
                };
            default ->
                new SharedLeaf() {
                    @Override
                    public Status tick(TaskContext<Pawn> context) {
                        return work(context, 3);
                    }
                };
        };
    }

    @Override
    public void enter(TaskContext<Pawn> context) {
        left.set(context, context.pawn().begin(false));
    }

    final Status work(TaskContext<Pawn> context, int kind) {
        context.pawn().work(kind);
        return left.add(context, -1) == 0 ? Status.SUCCESS : Status.RUNNING;
    }

    @Override
    public void exit(TaskContext<Pawn> context, ExitReason reason) {
        context.pawn().end(reason);
    }
}
