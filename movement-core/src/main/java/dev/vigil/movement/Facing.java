package dev.vigil.movement;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;

/** Runs a behavior while a task beside it keeps the agent turned to an actor. */
final class Facing<P> extends Behavior<P> {
    private final Face watch;
    private final Behavior<? super P> body;

    Facing(ActorKey target, Behavior<? super P> body) {
        super("facing " + target.name());
        watch = new Face("watch " + target.name(), target, Face.Kind.WATCHED);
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
