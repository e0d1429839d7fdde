package dev.vigil.movement.internal.tasks;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;

/** Runs a behavior while a task beside it keeps the agent turned to an actor. */
public final class FacingDecorator<P> extends Behavior<P> {
    private final FaceTask watch;
    private final Behavior<? super P> body;

    public FacingDecorator(TaskAccess access, ActorKey target, Behavior<? super P> body) {
        super("facing " + target.name());
        watch = new FaceTask(access, "watch " + target.name(), target, FaceTask.Kind.WATCHED);
        this.body = body;
    }

    @Override
    protected Task<P> assemble(Assembly<P> assembly) {
        assembly.kind("parallel");
        Child watching = assembly.child(watch);
        Child child = assembly.child(body);
        return context -> {
            watching.tick();
            Status status = child.tick();
            return status == Status.RUNNING ? context.sleep() : status;
        };
    }
}
