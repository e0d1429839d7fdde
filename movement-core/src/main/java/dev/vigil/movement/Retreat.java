package dev.vigil.movement;

import dev.vigil.agent.Slot;
import dev.vigil.agent.Slots;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Vec;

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

    /** Keeps the trip heading for ground that is {@code distance} from the threat. Returns false while it is cornered. */
    boolean steer(TaskContext<?> context, Trip trip, Vec threat, double distance) {
        Movement system = trip.walker.system;
        double apart = context.actor().position(system.spot).distanceTo(threat);
        if (lookAgain.isStarted(context)
                && threatThen.get(context, system.spot).distanceTo(threat) <= DRIFT_SHARE * apart) {
            if (trip.status() == Status.RUNNING) {
                return true;
            }
            if (trip.course.state == Course.State.NONE && !lookAgain.isDue(context)) {
                return false;
            }
        }
        threatThen.set(context, threat);
        lookAgain.start(context, PATIENCE);
        return system.escape.send(trip, threat, distance);
    }
}
