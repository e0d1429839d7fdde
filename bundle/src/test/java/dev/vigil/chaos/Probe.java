package dev.vigil.chaos;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;

/** Runs a behavior, holds a lease meanwhile, and enters its own callbacks in {@link Runs}. */
final class Probe extends Behavior<Object> {
    private final Gremlin gremlin;
    private final Runs runs;
    private final Behavior<Object> body;

    Probe(Gremlin gremlin, Runs runs, Behavior<Object> body) {
        super("probe");
        this.gremlin = gremlin;
        this.runs = runs;
        this.body = body;
    }

    @Override
    protected Task<Object> assemble(Assembly<Object> assembly) {
        Slot.OfLong run = assembly.perRun().longSlot();
        Child child = assembly.child(body);
        return new Task<>() {
            @Override
            public void enter(TaskContext<Object> context) {
                run.set(context, runs.enter(context.agent()));
                lease(context, run.get(context));
                gremlin.visit(Callback.ENTER, context.actor());
            }

            @Override
            public Status tick(TaskContext<Object> context) {
                runs.tick(run.get(context), context.agent());
                Status status = child.tick();
                return status == Status.RUNNING ? context.sleep() : status;
            }

            @Override
            public void exit(TaskContext<Object> context, ExitReason reason) {
                runs.exit(run.get(context), context.agent());
                gremlin.visit(Callback.EXIT, context.actor());
            }

            @Override
            public void restored(TaskContext<Object> context) {
                runs.resume(run.get(context), context.agent());
                lease(context, run.get(context));
                gremlin.visit(Callback.RESTORED, context.actor());
            }
        };
    }

    private void lease(TaskContext<Object> context, long run) {
        AiActor actor = context.actor();
        runs.hold(run);
        context.hold(() -> {
            runs.release(run);
            gremlin.visit(Callback.LEASE, actor);
        });
    }
}
