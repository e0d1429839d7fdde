package dev.vigil.benchmarks.bt;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;

/** A working leaf of which each agent has its own object. Each of its four classes has a tick of its own. */
abstract class OwnLeaf implements Task<Pawn> {
    private int left;

    static Behavior<Pawn> of(int kind) {
        return Behaviors.perAgent("work", () -> make(kind));
    }

    private static OwnLeaf make(int kind) {
        return switch (kind) {
            case 0 ->
                new OwnLeaf() {
                    @Override
                    public Status tick(TaskContext<Pawn> context) {
                        return work(context, 0);
                    }
                };
            case 1 ->
                new OwnLeaf() {
                    @Override
                    public Status tick(TaskContext<Pawn> context) {
                        return work(context, 1);
                    }
                };
            case 2 ->
                new OwnLeaf() {
                    @Override
                    public Status tick(TaskContext<Pawn> context) {
                        return work(context, 2);
                    }
                };
            default ->
                new OwnLeaf() {
                    @Override
                    public Status tick(TaskContext<Pawn> context) {
                        return work(context, 3);
                    }
                };
        };
    }

    @Override
    public void enter(TaskContext<Pawn> context) {
        left = context.pawn().begin(false);
    }

    final Status work(TaskContext<Pawn> context, int kind) {
        context.pawn().work(kind);
        return --left == 0 ? Status.SUCCESS : Status.RUNNING;
    }

    @Override
    public void exit(TaskContext<Pawn> context, ExitReason reason) {
        context.pawn().end(reason);
    }
}
