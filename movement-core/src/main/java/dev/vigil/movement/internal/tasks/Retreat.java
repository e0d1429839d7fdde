package dev.vigil.movement.internal.tasks;

import dev.vigil.agent.Slot;
import dev.vigil.agent.Slots;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Vec;
import dev.vigil.movement.internal.state.TripState;
import dev.vigil.movement.internal.state.TripStatus;

/** The memory and the rule for backing away from a threat that moves, which fleeing and keeping a distance share. */
final class Retreat {
    /** Seconds between two looks at the threat. */
    static final double GLANCE = 0.1;

    /** It chooses again once the threat has moved by this share of the distance between them. */
    private static final double DRIFT_SHARE = 0.25;

    /** While cornered, it looks for a way out after so many seconds even if nobody has moved. */
    private static final double PATIENCE = 1;

    private final Slot.OfPoint threatThen;
    private final Slot.Timer lookAgain;

    Retreat(Slots perRun) {
        threatThen = perRun.pointSlot();
        lookAgain = perRun.timer();
    }

    /** Makes the next call choose afresh. */
    void reset(TaskContext<?> context) {
        lookAgain.reset(context);
    }

    /** Whether its last choice, or its finding that it is cornered, is out of date. */
    boolean mustChoose(TaskContext<?> context, TaskSearches searches, TripState trip, Vec threat) {
        Vec spot = searches.point;
        double apart = context.actor().position(spot).distanceTo(threat);
        if (!lookAgain.isStarted(context) || threatThen.get(context, spot).distanceTo(threat) > DRIFT_SHARE * apart) {
            return true;
        }
        return trip.status() == TripStatus.NONE ? lookAgain.isDue(context) : trip.status() != TripStatus.GOING;
    }

    /**
     * Sends the trip to ground that is {@code distance} from the threat, or stops it if it is cornered. It searches, so
     * take a turn first.
     */
    void choose(TaskContext<?> context, TaskSearches searches, TripState trip, Vec threat, double distance) {
        threatThen.set(context, threat);
        lookAgain.start(context, PATIENCE);
        searches.escape.send(trip, threat, distance);
    }
}
