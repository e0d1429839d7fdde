package dev.vigil.movement.internal.tasks;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.movement.MoveFailure;
import dev.vigil.movement.MoveOptions;
import dev.vigil.movement.MoveTask;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.PathRequest;
import dev.vigil.movement.Trip;
import dev.vigil.movement.internal.state.TripState;

/** Stays within a band of distances from an actor. Once outside it, it walks to the middle, so the edges cause no jitter. */
public final class KeepDistanceTask extends MoveTask<Object> {
    private static final int HOLDING = 0;
    private static final int APPROACHING = 1;
    private static final int BACKING_OFF = 2;

    /** Seconds until the next look, after one that needed a path round something. */
    private static final double SLOW_GLANCE = 0.4;

    private final TaskAccess access;
    private final Slot.OfInt phase = perRun().intSlot();
    private final Slot.Timer glance = perRun().timer();
    private final Retreat retreat = new Retreat(perRun());
    private final ActorKey key;
    private final double min;
    private final double max;
    private final double middle;
    private final boolean nearEnough;

    public KeepDistanceTask(
            TaskAccess access, ActorKey key, double min, double max, MoveOptions options, boolean nearEnough) {
        super("keep distance from " + Require.notNull("target", key).name(), options.asNearAsPossible(), key);
        this.access = access;
        this.key = key;
        this.min = Require.notNegative("the least distance to keep", min);
        this.max = Require.positive("the greatest distance to keep", max);
        if (max <= min) {
            throw new IllegalArgumentException("the greatest distance to keep (" + Text.exact(max)
                    + ") must be more than the least (" + Text.exact(min) + ")");
        }
        middle = min + (max - min) / 2;
        this.nearEnough = nearEnough;
    }

    @Override
    protected void declare(Assembly<Object> assembly) {
        super.declare(assembly);
        assembly.settings(min, max, nearEnough);
    }

    @Override
    protected Status tick(TaskContext<Object> context, Trip trip) {
        AiActor target = context.get(key);
        // Poses change unannounced, so it looks only at moments that a restore cannot add to.
        if (target == null || access.state(trip).watched() != target || glance.isDue(context)) {
            Vec there = trip.scratch();
            if (target == null || !PlaceReader.find(context, key, there)) {
                return trip.fail(context, PlaceReader.whyNot(context, key));
            }
            if (trip.failure() == MoveFailure.STUCK || (trip.failure() != null && !mayHold(context))) {
                return trip.awaitFailure(context);
            }
            trip.face(target);
            TaskSearches searches = access.searches(context.world());
            if (!context.actor().isPlaced()) {
                glance.start(context, Retreat.GLANCE);
            } else if (context.actor().position(searches.point).distanceTo(there) <= max
                    && !searches.takeTurn(access.state(trip))) {
                glance.start(context, 0);
            } else if (!adjust(context, trip, target, there)) {
                return trip.fail(context, MoveFailure.UNREACHABLE);
            }
        }
        glance.sleep(context);
        return context.sleepUntilChanged(key);
    }

    // A navigator that gives no partial paths fails the approach, and any may fail a retreat when a door shuts.
    private boolean mayHold(TaskContext<Object> context) {
        return nearEnough || phase.get(context) == BACKING_OFF;
    }

    /** Returns false if no ground within the band can be reached. */
    private boolean adjust(TaskContext<Object> context, Trip trip, AiActor target, Vec there) {
        TaskSearches searches = access.searches(context.world());
        TripState state = access.state(trip);
        double distance = measure(context, searches, trip, there);
        int was = phase.get(context);
        boolean keepsBacking = was == BACKING_OFF && distance < middle && trip.status() == Status.RUNNING;
        if (distance < min || keepsBacking) {
            if (was != BACKING_OFF) {
                trip.stop();
                retreat.reset(context);
            }
            phase.set(context, BACKING_OFF);
            trip.setWithin(0);
            if (retreat.mustChoose(context, searches, state, there)) {
                retreat.choose(context, searches, state, there, middle);
            }
        } else if (distance > max || (was == APPROACHING && distance > middle)) {
            phase.set(context, APPROACHING);
            trip.avoid(there, 0);
            trip.setWithin(middle);
            if (trip.failure() != null) {
                trip.stop();
            }
            trip.follow(target, there.set(0, 0));
            return nearEnough || state.shortfall() <= max;
        } else {
            phase.set(context, HOLDING);
            trip.stop();
        }
        return true;
    }

    /** The distance to walk, or the straight one if there is no way. It also times the next look. */
    private double measure(TaskContext<Object> context, TaskSearches searches, Trip trip, Vec there) {
        PathRequest request = trip.request().clearAreas();
        request.to().set(there);

        double straight = request.from().distanceTo(there);
        NavPath path = straight <= max ? searches.findPath(request) : null;
        double wait = path != null && path.size() > 2 ? SLOW_GLANCE : Retreat.GLANCE;
        if (glance.isDue(context)) {
            glance.repeat(context, wait);
        }
        return path != null && path.isComplete() ? Math.max(straight, path.length()) : straight;
    }

    @Override
    public void explain(TaskContext<Object> context, Explanation out) {
        int now = phase.get(context);
        String band = Text.exact(min) + " to " + Text.exact(max);
        out.remark((now == HOLDING ? "within " : now == APPROACHING ? "closing in to " : "backing off to ") + band);
    }
}
