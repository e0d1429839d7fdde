package dev.vigil.movement.internal.tasks;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Key;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.movement.MoveFailure;
import dev.vigil.movement.MoveOptions;
import dev.vigil.movement.MoveTask;
import dev.vigil.movement.Trip;
import dev.vigil.movement.internal.state.TripState;
import dev.vigil.movement.internal.state.TripStatus;

/** Runs from an actor or a point until it is far enough away. */
public final class FleeTask extends MoveTask<Object> {
    /** It aims so many seconds of running past the safe distance, so that a pursuer does not cause many tiny moves. */
    private static final double LEAD = 0.5;

    private final TaskAccess access;
    private final Slot.Timer glance = perRun().timer();
    private final Retreat retreat = new Retreat(perRun());
    private final Slot.OfObject<AiActor> located = perRun().objectSlot(AiActor.class);
    private final Slot.OfPoint lastPlace = perRun().pointSlot();
    private final Key threat;
    private final double safeDistance;
    private final boolean nearEnough;

    public FleeTask(TaskAccess access, Key threat, double safeDistance, MoveOptions options, boolean nearEnough) {
        super("flee from " + Require.notNull("threat", threat).name(), options.within(0), threat);
        this.access = access;
        this.threat = threat;
        this.safeDistance = Require.positive("safeDistance", safeDistance);
        this.nearEnough = nearEnough;
    }

    @Override
    protected void declare(Assembly<Object> assembly) {
        super.declare(assembly);
        assembly.settings(safeDistance, nearEnough);
    }

    @Override
    protected Status tick(TaskContext<Object> context, Trip trip) {
        if (trip.failure() == MoveFailure.STUCK) {
            return trip.fail(context, MoveFailure.STUCK);
        }
        boolean glances = glance.isDue(context);
        if (glances) {
            glance.repeat(context, Retreat.GLANCE);
        }
        // Poses change unannounced, so it reads them only at moments that a restore cannot add to.
        if ((glances || trip.status() != Status.RUNNING) && context.actor().isPlaced()) {
            TaskSearches searches = access.searches(context.world());
            TripState state = access.state(trip);
            Vec danger = trip.scratch();
            if (!find(context, danger)) {
                return trip.fail(context, PlaceReader.whyNot(context, threat));
            }
            if (context.actor().position(searches.point).distanceTo(danger) >= safeDistance) {
                return Status.SUCCESS;
            }
            if (retreat.mustChoose(context, searches, state, danger)) {
                if (!searches.takeTurn(state)) {
                    glance.start(context, 0);
                    return glance.sleep(context);
                }
                retreat.choose(context, searches, state, danger, safeDistance + LEAD * state.speed());
            }
            if (state.status() == TripStatus.NONE) {
                return nearEnough ? Status.SUCCESS : trip.fail(context, MoveFailure.CORNERED);
            }
        }
        if (trip.status() == Status.RUNNING) {
            trip.awaitArrival(context);
        } else if (context.actor().isPlaced()) {
            return context.sleep(0);
        }
        return glance.sleep(context);
    }

    /** With its back turned it may well forget the threat. It then runs on from where that last was. */
    private boolean find(TaskContext<Object> context, Vec out) {
        AiActor actor = threat instanceof ActorKey key ? context.get(key) : null;
        if (PlaceReader.find(context, threat, out)) {
            located.set(context, actor);
            lastPlace.set(context, out);
            return true;
        }
        lastPlace.get(context, out);
        return actor != null && actor == located.get(context);
    }
}
