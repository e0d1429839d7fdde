package dev.vigil.movement.internal.plan;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.internal.area.AvoidedAreas;
import dev.vigil.movement.internal.follow.PathFollower;
import dev.vigil.movement.internal.state.GoalTable;
import dev.vigil.movement.internal.state.MoveCrashes;
import dev.vigil.movement.internal.state.PathTable;
import dev.vigil.movement.internal.state.ReplanReason;
import dev.vigil.movement.internal.state.TripState;
import dev.vigil.movement.internal.state.TripStatus;
import dev.vigil.movement.internal.state.TripTable;
import dev.vigil.movement.internal.state.WalkSettings;
import dev.vigil.movement.internal.state.WalkerTable;
import dev.vigil.movement.internal.util.GroundMath;

/**
 * Finds the paths that are out of date, and queues their walkers. A path is looked over only after the ground or the areas
 * have changed. Otherwise a walker costs a look at its target, if it has one, and at whether the game has moved it off its leg.
 */
public final class PathReview {
    private final Navigator navigator;
    private final Space space;
    private final double floorSpacing;
    private final PoseTable poses;
    private final WalkerTable walkers;
    private final TripTable trips;
    private final GoalTable goals;
    private final PathTable paths;
    private final AvoidedAreas areas;
    private final GoalTracker tracker;
    private final PathFollower follower;
    private final PathQueue queue;
    private final MoveCrashes crashes;
    private final NavPath rest = new NavPath();
    private final Vec from = new Vec();
    private final Vec to = new Vec();
    private long seenVersion;

    /** A change that a snapshot held, since versions themselves mean nothing to another navigator. */
    private boolean changePending;

    public PathReview(
            Navigator navigator,
            PoseTable poses,
            WalkerTable walkers,
            AvoidedAreas areas,
            GoalTracker tracker,
            PathFollower follower,
            PathQueue queue,
            MoveCrashes crashes) {
        this.navigator = navigator;
        this.poses = poses;
        this.walkers = walkers;
        this.areas = areas;
        this.tracker = tracker;
        this.follower = follower;
        this.queue = queue;
        this.crashes = crashes;
        space = navigator.space();
        floorSpacing = navigator.floorSpacing();
        trips = walkers.trips;
        goals = trips.goals;
        paths = trips.paths;
        seenVersion = navigator.version();
    }

    public void run() {
        boolean groundChanged = hasGroundChanged();
        seenVersion = navigator.version();
        changePending = false;
        AvoidedAreas.Change areaChange = areas.takeChange();
        goals.expireFreshness();
        boolean levelChanged = groundChanged || areaChange != AvoidedAreas.Change.NONE;
        for (int walker = 0; walker < walkers.limit(); walker++) {
            int trip = walkers.goingTrip(walker);
            if (trip == TripTable.NONE) {
                continue;
            }
            try {
                if (levelChanged || walkers.overrulesATrip(walker)) {
                    reviewEachTrip(walker, groundChanged, areaChange);
                }
                if (goals.isLive(trip) && walkers.isAwake(walker)) {
                    review(walker, trip);
                }
            } catch (Throwable thrown) {
                crashes.crash(walkers.walker(walker), "checking its path", thrown);
            }
        }
    }

    private boolean hasGroundChanged() {
        return changePending || navigator.version() != seenVersion;
    }

    private void review(int walker, int trip) {
        if (goals.targets.has(trip)) {
            tracker.keepUp(walker, trip);
        }
        if (goals.status(trip) == TripStatus.GOING && !goals.needsPath(trip)) {
            int slot = walkers.slot(walker);
            WalkSettings walk = walkers.settings(walker);
            if (!paths.hasPath(trip)) {
                goals.setReplanReason(trip, ReplanReason.GROUND_CHANGED);
            } else if (hasGoalMovedFar(trip, slot, walk)) {
                goals.setReplanReason(trip, ReplanReason.GOAL_MOVED);
            } else if (isOffLeg(trip, slot, walk)) {
                trips.dropPath(trip, ReplanReason.OFF_ITS_PATH);
            }
        }
        if (goals.needsPath(trip)) {
            queue.enqueue(walkers.walker(walker));
        }
    }

    private boolean hasGoalMovedFar(int trip, int slot, WalkSettings walk) {
        double drift = goals.drift(trip);
        return drift > GoalTracker.DRIFT_SHARE * goals.groundDistanceToPlannedGoal(trip, poses.u(slot), poses.v(slot))
                && drift > walk.radius() / 2;
    }

    private boolean isOffLeg(int trip, int slot, WalkSettings walk) {
        double legU = paths.waypointU(trip) - paths.legStartU(trip);
        double legV = paths.waypointV(trip) - paths.legStartV(trip);
        double u = poses.u(slot) - paths.legStartU(trip);
        double v = poses.v(slot) - paths.legStartV(trip);
        double squared = legU * legU + legV * legV;
        double along = Math.max(0, Math.min(1, (u * legU + v * legV) / (squared + Double.MIN_NORMAL)));
        double aside = GroundMath.length(u - along * legU, v - along * legV);
        if (aside > 3 * walk.radius() && aside > goals.speed(trip, walk) / 4) {
            return true;
        }
        if (floorSpacing == Double.POSITIVE_INFINITY) {
            return false;
        }
        double start = paths.legStartHeight(trip);
        return Math.abs(poses.height(slot) - (start + along * (paths.waypointHeight(trip) - start))) >= floorSpacing;
    }

    private void reviewEachTrip(int walker, boolean groundChanged, AvoidedAreas.Change areaChange) {
        for (TripState state = walkers.walker(walker).newestTrip(); state != null; state = state.older()) {
            int trip = state.row();
            if (trip != walkers.goingTrip(walker)) {
                suspend(trip);
            }
            if (groundChanged && paths.hasPath(trip)) {
                groundChanged(walker, trip);
            }
            if (areaChange != AvoidedAreas.Change.NONE && paths.hasPath(trip)) {
                areasChanged(walker, trip, areaChange);
            }
        }
    }

    /** Another task has the body, which will be somewhere else when this one gets it back. */
    private void suspend(int trip) {
        TripStatus status = goals.status(trip);
        if (status == TripStatus.GOING || (status == TripStatus.ARRIVED && goals.targets.has(trip))) {
            goals.setStatus(trip, TripStatus.GOING);
            trips.dropPath(trip, ReplanReason.RESUMED);
        }
    }

    /** A path that fell short may now get further, and any other may be cut. */
    private void groundChanged(int walker, int trip) {
        if (!paths.isComplete(trip)) {
            follower.setOutAgain(trip, ReplanReason.GROUND_CHANGED);
        }
        paths.copyRest(trip, rest);
        double radius = walkers.settings(walker).radius();
        if (!navigator.isStillWalkable(rest, PathTable.indexOfWaypoint(rest), radius)) {
            dropCutPath(trip, ReplanReason.GROUND_CHANGED);
        }
    }

    /** The same for the world's areas. Any path that bends may be going round one that has gone. */
    private void areasChanged(int walker, int trip, AvoidedAreas.Change change) {
        boolean bends = goals.status(trip) == TripStatus.GOING && !paths.isOnLastLeg(trip);
        if (change == AvoidedAreas.Change.ANY && (bends || !paths.isComplete(trip))) {
            follower.setOutAgain(trip, ReplanReason.AREAS_CHANGED);
        }
        walkers.agent(walker).actor().position(from);
        paths.copyRest(trip, rest);
        for (int i = PathTable.indexOfWaypoint(rest); i < rest.size(); i++) {
            if (areas.cut(
                    space, from, rest.waypoint(i, to), walkers.settings(walker).radius())) {
                dropCutPath(trip, ReplanReason.AREAS_CHANGED);
                return;
            }
            from.set(to);
        }
    }

    private void dropCutPath(int trip, ReplanReason why) {
        trips.dropPath(trip, goals.status(trip) == TripStatus.GOING ? why : ReplanReason.NOTHING);
    }

    public void save(SnapshotWriter out) {
        out.writeBoolean(hasGroundChanged());
    }

    /** What it returns must run after the navigator has been restored. */
    public Runnable load(SnapshotReader in) {
        boolean changed = in.readBoolean();
        return () -> {
            changePending = changed || navigator.wasRestoredOntoOtherGround();
            seenVersion = navigator.version();
        };
    }
}
