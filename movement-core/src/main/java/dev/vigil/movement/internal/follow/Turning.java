package dev.vigil.movement.internal.follow;

import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.space.SlotKnowledge;
import dev.vigil.movement.internal.state.GazeTable;
import dev.vigil.movement.internal.state.GoalTable;
import dev.vigil.movement.internal.state.TargetLocator;
import dev.vigil.movement.internal.state.TripState;
import dev.vigil.movement.internal.state.TripTable;
import dev.vigil.movement.internal.state.WalkerTable;
import dev.vigil.movement.internal.util.GroundMath;

/** Turns bodies at their turn rates: as a task has ordered, or else the way they walk. */
public final class Turning {
    private final Space space;
    private final WalkerTable walkers;
    private final GazeTable gazes;
    private final GoalTable goals;
    private final TargetLocator targets;
    private final Vec aim = new Vec();

    // Most bodies share one turn rate, and a strict sine is slow.
    private double knownLimit;
    private double cosOfLimit = 1;
    private final Vec rotor = new Vec(1, 0);

    public Turning(Space space, WalkerTable walkers, SlotKnowledge knowledge) {
        this.space = space;
        this.walkers = walkers;
        gazes = walkers.trips.gazes;
        goals = walkers.trips.goals;
        targets = new TargetLocator(walkers, gazes.targets, knowledge);
    }

    /** Turns a pose for one update. The heading is of any length, and 0 for a body that stands. */
    void turn(int walker, Pose pose, double headingU, double headingV, double dt) {
        double limit = walkers.settings(walker).turnRate() * dt;
        int trip = walkers.lookingTrip(walker);
        if (trip == TripTable.NONE) {
            turnToward(pose.facing, headingU, headingV, limit);
        } else {
            gaze(walker, trip, pose, limit, dt);
        }
    }

    private void gaze(int walker, int trip, Pose pose, double limit, double dt) {
        double u = 0;
        double v = 0;
        if (gazes.targets.has(trip)) {
            int going = walkers.goingTrip(walker);
            // A body mostly watches whom it follows, and asking the senses again is dear.
            if (going != TripTable.NONE
                    && goals.isFresh(going)
                    && goals.targets.get(going) == gazes.targets.get(trip)) {
                u = goals.goalU(going) - goals.offsetU(going) - space.u(pose.position);
                v = goals.goalV(going) - goals.offsetV(going) - space.v(pose.position);
            } else if (targets.locate(walker, trip, aim)) {
                u = space.u(aim) - space.u(pose.position);
                v = space.v(aim) - space.v(pose.position);
            }
        } else if (gazes.mode(trip) == GazeTable.Mode.SWEEP) {
            GroundMath.rotate(space, gazes.u(trip), gazes.v(trip), gazes.advanceSweep(trip, dt), aim);
            u = space.u(aim);
            v = space.v(aim);
        } else {
            boolean atPoint = gazes.mode(trip) == GazeTable.Mode.POINT;
            u = gazes.u(trip) - (atPoint ? space.u(pose.position) : 0);
            v = gazes.v(trip) - (atPoint ? space.v(pose.position) : 0);
        }
        boolean wasDone = gazes.isDone(trip);
        boolean done = turnToward(pose.facing, u, v, limit) && !gazes.isInMidSweep(trip);
        gazes.setDone(trip, done);
        if (done && !wasDone) {
            walkers.trips.state(trip).announce(TripState.Wait.FACING);
        }
    }

    /**
     * Turns {@code facing} toward a direction of any length, by at most so many radians.
     *
     * @return whether it now faces that way; true for a direction of no length, which changes nothing
     */
    private boolean turnToward(Vec facing, double towardU, double towardV, double limit) {
        double length = GroundMath.length(towardU, towardV);
        if (length == 0) {
            return true;
        }
        double u = space.u(facing);
        double v = space.v(facing);
        if (space.height(facing) != 0) {
            double level = GroundMath.length(u, v);
            u = level == 0 ? towardU / length : u / level;
            v = level == 0 ? towardV / length : v / level;
        }
        if (limit >= Math.PI || isWithin((u * towardU + v * towardV) / length, limit)) {
            space.point(towardU / length, towardV / length, 0, facing);
            return true;
        }
        double cos = rotor.x;
        double sin = u * towardV - v * towardU < 0 ? -rotor.y : rotor.y;
        space.point(u * cos - v * sin, u * sin + v * cos, 0, facing);
        return false;
    }

    /** Whether the angle of this cosine is within a limit. If not, {@link #rotor} turns by the limit. */
    private boolean isWithin(double cos, double limit) {
        // Up to half a circle, 2 - 2 cos x is at least 0.4 x x, which spares a body that walks straight the cosine.
        if (2 * (1 - cos) <= 0.4 * limit * limit) {
            return true;
        }
        if (limit != knownLimit) {
            knownLimit = limit;
            cosOfLimit = StrictMath.cos(limit);
            GroundMath.rotate(Space.XY, 1, 0, limit, rotor);
        }
        return cos >= cosOfLimit;
    }
}
