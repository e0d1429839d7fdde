package dev.vigil.movement.internal.follow;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Vec;
import dev.vigil.movement.MoveFailure;
import dev.vigil.movement.internal.state.GoalTable;
import dev.vigil.movement.internal.state.HandleFactory;
import dev.vigil.movement.internal.state.PathTable;
import dev.vigil.movement.internal.state.ReplanReason;
import dev.vigil.movement.internal.state.TripState;
import dev.vigil.movement.internal.state.TripStatus;
import dev.vigil.movement.internal.state.TripTable;
import dev.vigil.movement.internal.state.WalkSettings;

/** The rules of progress along a path, which every mover shares: how far is left, arriving, and being stuck. */
public final class PathFollower {
    /** The share of its speed below which a body makes no headway. */
    private static final double HEADWAY_SHARE = 0.05;

    /** Stops a hair inside the acceptance radius, so that a test of the same range agrees. */
    private static final double INSIDE = 1 - 1e-6;

    private final TripTable trips;
    private final GoalTable goals;
    private final PathTable paths;
    private final HandleFactory handles;
    private final Vec goal = new Vec();

    public PathFollower(TripTable trips, HandleFactory handles) {
        this.trips = trips;
        this.handles = handles;
        goals = trips.goals;
        paths = trips.paths;
    }

    /** At most how far the goal is from the end of the path. */
    public double gap(int trip) {
        return goals.drift(trip) + paths.endGap(trip);
    }

    /** How much further a body at a point has to walk; 0 or less once it is near enough. */
    public double toGo(int trip, double u, double v) {
        if (isBesideMovedGoal(trip, u, v)) {
            return 0;
        }
        return paths.remaining(trip, u, v) - Math.max(0, goals.reach(trip) * INSIDE - gap(trip));
    }

    private boolean isBesideMovedGoal(int trip, double u, double v) {
        return goals.groundDistanceToGoal(trip, u, v) <= goals.reach(trip)
                && goals.drift(trip) > 0
                && paths.isOnLastLeg(trip)
                && paths.isComplete(trip);
    }

    /** The body has gone as far as this path asks. */
    void finishPath(int trip, double u, double v) {
        if (goals.needsPath(trip)) {
            return;
        }
        if (goals.drift(trip) == 0
                || gap(trip) <= goals.reach(trip)
                || isBesideMovedGoal(trip, u, v)
                || (!paths.isComplete(trip) && trips.state(trip).settings().nearEnough())) {
            goals.setStatus(trip, TripStatus.ARRIVED);
            paths.resetHeadway(trip);
            trips.state(trip).announce(TripState.Wait.ARRIVAL);
        } else {
            goals.setReplanReason(trip, ReplanReason.GOAL_MOVED);
        }
    }

    /** Plans again when half of its patience is gone, and gives up when all is. */
    void checkHeadway(int trip, WalkSettings walk, double u, double v, double dt) {
        double patience = walk.patience();
        double remaining = paths.remaining(trip, u, v);
        double headway = Math.max(0, paths.headway(trip) + paths.lastRemaining(trip) - remaining);
        paths.setLastRemaining(trip, remaining);
        double before = paths.stalledFor(trip);
        // One long frame proves nothing: physics may not have had its turn yet.
        double stalledFor = before + Math.min(dt, patience / 4);
        if (headway >= HEADWAY_SHARE * goals.speed(trip, walk) * Math.max(stalledFor, patience / 4)) {
            paths.resetHeadway(trip);
            return;
        }
        paths.setHeadway(trip, headway, stalledFor);
        if (stalledFor >= patience) {
            giveUp(trip, MoveFailure.STUCK);
        } else if (before < patience / 2 && stalledFor >= patience / 2 && !goals.needsPath(trip)) {
            goals.setReplanReason(trip, ReplanReason.NO_HEADWAY);
        }
    }

    public void giveUp(int trip, MoveFailure why) {
        TripState state = trips.state(trip);
        state.setFailed(why);
        state.walker().noteFailure(why);
        state.announce(TripState.Wait.FAILURE);
        Agent<?> agent = state.walker().agent;
        if (agent.isTraced()) {
            agent.report(handles.gaveUp(agent.actor(), goals.goal(trip, goal), why));
        }
    }

    /** A task that has taken it as arrived, and now waits for something else, has to hear of this. */
    public void setOutAgain(int trip, ReplanReason why) {
        if (goals.status(trip) == TripStatus.ARRIVED) {
            trips.state(trip).announce(TripState.Wait.FACING);
        }
        goals.setStatus(trip, TripStatus.GOING);
        goals.setReplanReason(trip, why);
    }

    /** The body was pushed, so it has to find its way from where it is now, even to a goal that it had reached. */
    void displaced(int trip) {
        if (goals.isLive(trip)) {
            setOutAgain(trip, ReplanReason.PUSHED);
            paths.resetHeadway(trip);
            paths.clear(trip);
        }
    }
}
