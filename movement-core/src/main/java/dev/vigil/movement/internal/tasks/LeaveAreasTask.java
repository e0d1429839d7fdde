package dev.vigil.movement.internal.tasks;

import dev.vigil.agent.Space;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.movement.MoveFailure;
import dev.vigil.movement.MoveOptions;
import dev.vigil.movement.MoveTask;
import dev.vigil.movement.PathRequest;
import dev.vigil.movement.Trip;
import dev.vigil.movement.internal.area.AvoidedAreas;
import dev.vigil.movement.internal.util.GroundMath;

/** Steps out of the areas to avoid. */
public final class LeaveAreasTask extends MoveTask<Object> {
    private static final int DIRECTIONS = 16;

    // In seconds of walking.
    private static final double FIRST_RING = 0.05;
    private static final double LAST_RING = 60;

    private static final double RING_GROWTH = 1.1;

    private final TaskAccess access;

    public LeaveAreasTask(TaskAccess access, MoveOptions options) {
        super("leave areas", Require.notNull("options", options).within(0).asNearAsPossible());
        this.access = access;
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
        if (status != Status.SUCCESS || !isInside(trip)) {
            return status;
        }
        // A complete path into an area shows that the navigator pays no heed to them.
        return access.state(trip).hasCompletePath() && headStraightOut(trip)
                ? trip.awaitArrival(context)
                : trip.fail(context, MoveFailure.UNREACHABLE);
    }

    /** Looks on ever wider rings, since an area need not say how deep in it a point is. */
    private boolean headStraightOut(Trip trip) {
        PathRequest request = trip.request();
        Space space = trip.navigator().space();
        Vec here = request.from();
        Vec goal = trip.scratch();
        double speed = access.state(trip).speed();
        for (double seconds = FIRST_RING; seconds < LAST_RING; seconds *= RING_GROWTH) {
            for (int i = 0; i < DIRECTIONS; i++) {
                GroundMath.rotate(space, seconds * speed, 0, (2.0 * i / DIRECTIONS - 1) * Math.PI, goal)
                        .addScaled(here, 1);
                if (!AvoidedAreas.touch(request, space, goal)
                        && trip.navigator().moveAlong(here, goal, request.radius(), request.to())) {
                    trip.goTo(goal);
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isInside(Trip trip) {
        PathRequest request = trip.request();
        return AvoidedAreas.touch(
                request.radius(request.radius() / 2), trip.navigator().space(), request.from());
    }
}
