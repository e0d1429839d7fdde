package dev.vigil.movement.internal.follow;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Mover;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.internal.state.GoalTable;
import dev.vigil.movement.internal.state.PathTable;
import dev.vigil.movement.internal.state.SteeringTable;
import dev.vigil.movement.internal.state.TripTable;
import dev.vigil.movement.internal.state.WalkSettings;
import dev.vigil.movement.internal.state.Walker;
import dev.vigil.movement.internal.state.WalkerTable;
import dev.vigil.movement.internal.util.GroundMath;
import java.util.Objects;

/** Follows a path with a game's {@link Mover}, whose body goes only roughly where it is told, and perhaps later. */
public final class MoverDriver {
    /** A waypoint is reached from half a radius away, or from as far as the body walks in this many seconds. */
    private static final double LEEWAY = 0.02;

    private final Navigator navigator;
    private final Space space;
    private final WalkerTable walkers;
    private final GoalTable goals;
    private final PathTable paths;
    private final PathFollower follower;
    private final Turning turning;
    private final SteeringTable steering;
    private final MoverCalls calls;
    private final Pose pose = new Pose();
    private final Vec here = pose.position;
    private final Vec there = new Vec();
    private final Vec velocity = new Vec();

    public MoverDriver(
            Navigator navigator, WalkerTable walkers, PathFollower follower, Turning turning, MoverCalls calls) {
        this.navigator = navigator;
        this.walkers = walkers;
        this.follower = follower;
        this.turning = turning;
        steering = walkers.steering;
        this.calls = calls;
        space = navigator.space();
        goals = walkers.trips.goals;
        paths = walkers.trips.paths;
    }

    void move(int row, double dt) {
        Walker walker = walkers.walker(row);
        int trip = walkers.walkingTrip(row);
        boolean looks = walkers.lookingTrip(row) != TripTable.NONE;
        if ((trip == TripTable.NONE && !looks) || !walker.agent.isActive() || !walkers.isAwake(row)) {
            calls.stop(walker);
            return;
        }
        AiActor actor = walker.agent.actor();
        actor.position(here);
        actor.facing(pose.facing);
        if (trip != TripTable.NONE && keepsWalking(trip, walkers.settings(row), dt)) {
            steer(row, trip, dt);
        } else if (looks) {
            velocity.set(0, 0);
            turning.turn(row, pose, 0, 0, dt);
        } else {
            calls.stop(walker);
            return;
        }
        if (!actor.isRemoved()) {
            walker.driven = true;
            calls.move(actor, Objects.requireNonNull(walker.mover()), velocity, pose.facing, dt, false);
        }
    }

    private boolean keepsWalking(int trip, WalkSettings walk, double dt) {
        double u = space.u(here);
        double v = space.v(here);
        double leeway = Math.max(walk.radius() / 2, goals.speed(trip, walk) * LEEWAY);
        while (!paths.isOnLastLeg(trip) && (paths.distanceToWaypoint(trip, u, v) <= leeway || hasPassed(trip, u, v))) {
            paths.advance(trip);
        }
        if (follower.toGo(trip, u, v) <= 0 || paths.remaining(trip, u, v) <= leeway) {
            follower.finishPath(trip, u, v);
            return false;
        }
        follower.checkHeadway(trip, walk, u, v, dt);
        return walkers.trips.isWalking(trip);
    }

    private boolean hasPassed(int trip, double u, double v) {
        double legU = paths.waypointU(trip) - paths.legStartU(trip);
        double legV = paths.waypointV(trip) - paths.legStartV(trip);
        return (u - paths.waypointU(trip)) * legU + (v - paths.waypointV(trip)) * legV > 0;
    }

    /** Each step is put to the navigator, since the game's physics may have nothing to stop a body at a pit. */
    private void steer(int walker, int trip, double dt) {
        WalkSettings walk = walkers.settings(walker);
        double headingU = paths.waypointU(trip) - space.u(here);
        double headingV = paths.waypointV(trip) - space.v(here);
        double leg = GroundMath.length(headingU, headingV);
        double u = headingU / leg;
        double v = headingV / leg;
        double speed = Math.min(goals.speed(trip, walk), leg / dt);
        if (!aim(u + steering.u(walker), v + steering.v(walker), speed, walk.radius(), dt)) {
            // With no room to swerve it hangs back. Sliding instead would hold two bodies at a door for good.
            speed *= 1 + Math.min(0, steering.u(walker) * u + steering.v(walker) * v);
            if (!aim(u, v, speed, walk.radius(), dt)) {
                rejoinPath(trip, speed, walk.radius(), dt);
            }
        }
        turning.turn(walker, pose, headingU, headingV, dt);
    }

    /** Sets the velocity, and {@link #there} to where the ground lets it lead. Returns whether nothing is in the way. */
    private boolean aim(double u, double v, double speed, double radius, double dt) {
        double scale = speed / Math.max(1, GroundMath.length(u, v));
        space.point(u * scale, v * scale, 0, velocity);
        there.set(here).addScaled(velocity, dt);
        return navigator.moveAlong(here, there, radius, there);
    }

    /** A body that has swerved or turned early has met a wall. It slides toward its leg, which is known to be clear. */
    private void rejoinPath(int trip, double speed, double radius, double dt) {
        double legU = paths.waypointU(trip) - paths.legStartU(trip);
        double legV = paths.waypointV(trip) - paths.legStartV(trip);
        double length = GroundMath.length(legU, legV);
        double u = paths.legStartU(trip) - space.u(here);
        double v = paths.legStartV(trip) - space.v(here);
        double stride = speed * dt;
        if (length > 0) {
            double along = Math.min(length, Math.max(0, -(u * legU + v * legV) / length) + stride);
            u += legU * along / length;
            v += legV * along / length;
        }
        if (!aim(u / stride, v / stride, speed, radius, dt)) {
            u = space.u(there) - space.u(here);
            v = space.v(there) - space.v(here);
            // A navigator may snap a body back on to its ground, which must not become a burst of speed.
            double seconds = Math.max(dt, GroundMath.length(u, v) / speed);
            space.point(u / seconds, v / seconds, 0, velocity);
        }
    }
}
