package dev.vigil.movement.internal.tasks;

import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Vec;
import dev.vigil.movement.MoveFailure;
import dev.vigil.movement.MoveOptions;
import dev.vigil.movement.MoveTask;
import dev.vigil.movement.Trip;
import dev.vigil.movement.internal.state.Walker;

/** Walks to the agent's home, and then turns as it stood there. */
public final class ReturnHomeTask extends MoveTask<Object> {
    private final TaskAccess access;

    public ReturnHomeTask(TaskAccess access, MoveOptions options) {
        super("return home", options);
        this.access = access;
    }

    @Override
    protected Status tick(TaskContext<Object> context, Trip trip) {
        Walker walker = access.state(trip).walker();
        Vec home = trip.scratch();
        if (!walker.home(home)) {
            return trip.fail(context, MoveFailure.UNREACHABLE);
        }
        trip.goTo(home);
        if (trip.status() != Status.SUCCESS) {
            trip.faceForward();
            return trip.awaitArrival(context);
        }
        trip.faceDirection(walker.homeFacing(home));
        return trip.awaitFacing(context);
    }
}
