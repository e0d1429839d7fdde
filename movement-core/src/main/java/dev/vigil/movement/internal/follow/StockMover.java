package dev.vigil.movement.internal.follow;

import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.internal.state.GoalTable;
import dev.vigil.movement.internal.state.PathTable;
import dev.vigil.movement.internal.state.SteeringTable;
import dev.vigil.movement.internal.state.TripTable;
import dev.vigil.movement.internal.state.WalkSettings;
import dev.vigil.movement.internal.state.WalkerTable;
import dev.vigil.movement.internal.util.GroundMath;

/** Moves a body by writing its pose. Every step goes through {@link Navigator#moveAlong}, so it stays on the ground. */
public final class StockMover {
    /** A waypoint is reached from as far as the body walks in this many seconds: poses kept as floats are rounded. */
    private static final double ROUNDING = 1e-3;

    /** The same for the error in a sum of steps, which must not cost an update. */
    private static final double HAIR = 1e-9;

    private final Navigator navigator;
    private final Space space;
    private final PoseTable poses;
    private final WalkerTable walkers;
    private final GoalTable goals;
    private final PathTable paths;
    private final PathFollower follower;
    private final Turning turning;
    private final SteeringTable steering;
    private final Pose pose = new Pose();
    private final Vec here = pose.position;
    private final Vec there = new Vec();
    private double headingU;
    private double headingV;

    public StockMover(
            Navigator navigator, PoseTable poses, WalkerTable walkers, PathFollower follower, Turning turning) {
        this.navigator = navigator;
        this.poses = poses;
        this.walkers = walkers;
        this.follower = follower;
        this.turning = turning;
        steering = walkers.steering;
        space = navigator.space();
        goals = walkers.trips.goals;
        paths = walkers.trips.paths;
    }

    /** The walker must be awake. */
    void move(int walker, double dt) {
        int slot = walkers.slot(walker);
        poses.position(slot, here);
        poses.facing(slot, pose.facing);
        headingU = 0;
        headingV = 0;
        int trip = walkers.walkingTrip(walker);
        double toGo = trip == TripTable.NONE ? 0 : toGo(trip);
        if (toGo > 0) {
            walk(walker, trip, toGo, dt);
        } else {
            stand(walker, trip);
        }
        turning.turn(walker, pose, headingU, headingV, dt);
        if (hasChanged(slot)) {
            poses.move(slot, pose);
        }
    }

    private boolean hasChanged(int slot) {
        return here.x != poses.x(slot)
                || here.y != poses.y(slot)
                || here.z != poses.z(slot)
                || space.u(pose.facing) != poses.facingU(slot)
                || space.v(pose.facing) != poses.facingV(slot)
                || space.height(pose.facing) != poses.facingUp(slot);
    }

    private double toGo(int trip) {
        return follower.toGo(trip, space.u(here), space.v(here));
    }

    private double distanceToWaypoint(int trip, Vec from) {
        return paths.distanceToWaypoint(trip, space.u(from), space.v(from));
    }

    private void stand(int walker, int finished) {
        if (finished != TripTable.NONE) {
            follower.finishPath(finished, space.u(here), space.v(here));
        }
        if (steering.kind(walker) == SteeringTable.Kind.STEP) {
            double radius = walkers.settings(walker).radius();
            navigator.moveAlong(here, offset(steering.u(walker), steering.v(walker)), radius, here);
        }
        if (walkers.goingTrip(walker) != TripTable.NONE) {
            paths.setSpareTime(walkers.goingTrip(walker), 0);
        }
    }

    private Vec offset(double u, double v) {
        return space.point(space.u(here) + u, space.v(here) + v, space.height(here), there);
    }

    private void walk(int walker, int trip, double toGo, double dt) {
        WalkSettings walk = walkers.settings(walker);
        double speed = goals.speed(trip, walk);
        double radius = walk.radius();
        double stride = speed * (dt + Math.min(dt, paths.spareTime(trip)));
        paths.setSpareTime(trip, 0);
        if (steering.kind(walker) == SteeringTable.Kind.SWERVE) {
            stride -= giveWay(walker, trip, toGo, radius, Math.min(stride, 2 * radius));
            toGo = toGo(trip);
        }
        while (true) {
            double leg = distanceToWaypoint(trip, here);
            double step = Math.max(0, Math.min(stride, Math.min(leg, toGo)));
            step = leg - step <= speed * HAIR ? leg : step;
            if (step > 0 && !advance(trip, step, leg, radius, speed * ROUNDING)) {
                break;
            }
            stride = Math.max(0, stride - step);
            if (step >= toGo - speed * HAIR) {
                paths.setSpareTime(trip, goals.targets.has(trip) ? 0 : stride / speed);
                follower.finishPath(trip, space.u(here), space.v(here));
                return;
            }
            if (step < leg) {
                break;
            }
            paths.advance(trip);
            toGo = toGo(trip);
        }
        follower.checkHeadway(trip, walk, space.u(here), space.v(here), dt);
    }

    /** Returns whether the way was clear. */
    private boolean advance(int trip, double step, double leg, double radius, double rounding) {
        faceWaypoint(trip);
        paths.waypoint(trip, there);
        if (step != leg) {
            double share = step / leg;
            there.set(
                    here.x - here.x * share + there.x * share,
                    here.y - here.y * share + there.y * share,
                    here.z - here.z * share + there.z * share);
        }
        return navigator.moveAlong(here, there, radius, here)
                || (step == leg && distanceToWaypoint(trip, here) <= rounding);
    }

    private void faceWaypoint(int trip) {
        headingU = paths.waypointU(trip) - space.u(here);
        headingV = paths.waypointV(trip) - space.v(here);
    }

    /**
     * Spends part of a stride as the crowd asks, and returns how much. A swerve is taken only if it is clear of walls and
     * brings the waypoint nearer, so it can never hold a body up; failing that, the body just hangs back.
     */
    private double giveWay(int walker, int trip, double toGo, double radius, double step) {
        double leg = distanceToWaypoint(trip, here);
        if (Math.min(leg, toGo) <= step) {
            return 0;
        }
        faceWaypoint(trip);
        double u = headingU / leg + steering.u(walker);
        double v = headingV / leg + steering.v(walker);
        double scale = step / Math.max(1, GroundMath.length(u, v));
        if (navigator.moveAlong(here, offset(u * scale, v * scale), radius, there)
                && distanceToWaypoint(trip, there) < leg - step / 8) {
            here.set(there);
            return step;
        }
        return step * Math.max(0, -(steering.u(walker) * headingU + steering.v(walker) * headingV) / leg);
    }
}
