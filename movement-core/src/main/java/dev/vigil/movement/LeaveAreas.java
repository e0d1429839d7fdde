package dev.vigil.movement;

import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.Require;

/** Steps out of the areas to avoid. */
final class LeaveAreas extends MoveTask<Object> {
    LeaveAreas(MoveOptions options) {
        super("leave areas", Require.notNull("options", options).within(0).asNearAsPossible());
    }

    @Override
    protected void enter(TaskContext<Object> context, Trip trip) {
        // A path to a goal in an area ends at the nearest ground outside.
        if (isInside(trip)) {
            trip.goTo(context.actor().position(trip.scratch()));
        }
    }

    @Override
    protected Status tick(TaskContext<Object> context, Trip trip) {
        Status status = trip.awaitArrival(context);
        return status == Status.SUCCESS && isInside(trip) ? trip.fail(context, MoveFailure.UNREACHABLE) : status;
    }

    private static boolean isInside(Trip trip) {
        PathRequest request = trip.request();
        return AvoidedAreas.touch(request.radius(request.radius() / 2), trip.walker.space, request.from());
    }
}
