package dev.vigil.movement;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.internal.util.GroundMath;
import org.jspecify.annotations.Nullable;

/** Follows a path with a game's {@link Mover}, whose body goes only roughly where it is told, and perhaps later. */
final class MoverDriver {
    /** A waypoint is reached from half a radius away, or from as far as the body walks in this many seconds. */
    private static final double LEEWAY = 0.02;

    private final Space space;
    private Motion motion = new Motion();
    private final Pose pose = new Pose();
    private final Vec here = pose.position;
    private final Vec legStart = new Vec();
    private final Vec there = new Vec();

    /** The actor whose mover is being called. */
    private @Nullable AiActor moving;

    MoverDriver(Space space) {
        this.space = space;
    }

    void move(Walker walker, Mover<Object> mover, double dt) {
        AiActor actor = walker.agent.actor();
        actor.position(here);
        actor.facing(pose.facing);
        Course course = walker.walking();
        if (course != null && keepsWalking(walker, course, dt)) {
            steer(walker, course, dt);
        } else if (walker.looker() != null) {
            motion.velocity.set(0, 0);
            walker.turn(pose, 0, 0, dt);
        } else {
            stop(walker);
            return;
        }
        motion.facing.set(pose.facing);
        motion.dt = dt;
        motion.pushed = false;
        if (!actor.isRemoved()) {
            walker.driven = true;
            call(mover, actor, actor.pawn());
        }
    }

    private void call(Mover<Object> mover, AiActor actor, Object pawn) {
        AiActor outer = moving;
        moving = actor;
        try {
            mover.move(pawn, motion);
        } finally {
            moving = outer;
        }
    }

    private boolean keepsWalking(Walker walker, Course course, double dt) {
        double leeway = Math.max(walker.walk.radius() / 2, course.speed() * LEEWAY);
        while (!course.isOnLastLeg() && (space.groundDistance(here, course.waypoint) <= leeway || hasPassed(course))) {
            course.headFor(course.next + 1);
        }
        if (course.toGo(here) <= 0 || course.remaining(here) <= leeway) {
            course.finishPath(here);
            return false;
        }
        course.checkHeadway(here, dt);
        return course.isWalking();
    }

    private boolean hasPassed(Course course) {
        Vec waypoint = course.waypoint;
        course.path.waypoint(Math.max(0, course.next - 1), legStart);
        return (space.u(here) - space.u(waypoint)) * (space.u(waypoint) - space.u(legStart))
                        + (space.v(here) - space.v(waypoint)) * (space.v(waypoint) - space.v(legStart))
                > 0;
    }

    /** Each step is put to the navigator, since the game's physics may have nothing to stop a body at a pit. */
    private void steer(Walker walker, Course course, double dt) {
        double headingU = space.u(course.waypoint) - space.u(here);
        double headingV = space.v(course.waypoint) - space.v(here);
        double leg = GroundMath.length(headingU, headingV);
        double u = headingU / leg;
        double v = headingV / leg;
        double speed = Math.min(course.speed(), leg / dt);
        if (!aim(walker, u + walker.pushU, v + walker.pushV, speed, dt)) {
            // With no room to swerve it hangs back. Sliding instead would hold two bodies at a door for good.
            speed *= 1 + Math.min(0, walker.pushU * u + walker.pushV * v);
            if (!aim(walker, u, v, speed, dt)) {
                rejoinPath(walker, course, speed, dt);
            }
        }
        walker.turn(pose, headingU, headingV, dt);
    }

    /** Sets the velocity, and {@link #there} to where the ground lets it lead. Returns whether nothing is in the way. */
    private boolean aim(Walker walker, double u, double v, double speed, double dt) {
        double scale = speed / Math.max(1, GroundMath.length(u, v));
        space.point(u * scale, v * scale, 0, motion.velocity);
        there.set(here).addScaled(motion.velocity, dt);
        return walker.system.navigator().moveAlong(here, there, walker.walk.radius(), there);
    }

    /** A body that has swerved or turned early has met a wall. It slides toward its leg, which is known to be clear. */
    private void rejoinPath(Walker walker, Course course, double speed, double dt) {
        course.path.waypoint(Math.max(0, course.next - 1), legStart);
        double legU = space.u(course.waypoint) - space.u(legStart);
        double legV = space.v(course.waypoint) - space.v(legStart);
        double length = GroundMath.length(legU, legV);
        double u = space.u(legStart) - space.u(here);
        double v = space.v(legStart) - space.v(here);
        double stride = speed * dt;
        if (length > 0) {
            double along = Math.min(length, Math.max(0, -(u * legU + v * legV) / length) + stride);
            u += legU * along / length;
            v += legV * along / length;
        }
        if (!aim(walker, u / stride, v / stride, speed, dt)) {
            u = space.u(there) - space.u(here);
            v = space.v(there) - space.v(here);
            // A navigator may snap a body back on to its ground, which must not become a burst of speed.
            double seconds = Math.max(dt, GroundMath.length(u, v) / speed);
            space.point(u / seconds, v / seconds, 0, motion.velocity);
        }
    }

    /** Tells the game's mover to stand, unless that is what it was last told. */
    void stop(Walker walker) {
        Mover<Object> mover = walker.mover;
        if (mover != null && walker.driven) {
            walker.driven = false;
            AiActor actor = walker.agent.actor();
            stop(actor, actor.pawn(), mover, false);
        }
    }

    /** @param pushed whether what ends is a push */
    void stop(AiActor actor, Object pawn, Mover<Object> mover, boolean pushed) {
        Motion outer = motion;
        if (moving == actor) {
            // A mover that removes its own actor may yet apply what it was first told.
            outer.velocity.set(0, 0);
        }
        motion = outer.inner();
        try {
            boolean wasRemoved = actor.isRemoved();
            motion.velocity.set(0, 0);
            actor.facing(motion.facing);
            motion.dt = actor.world().dt();
            motion.pushed = pushed;
            // The reader of its pose may have removed it.
            if (actor.isRemoved() == wasRemoved) {
                call(mover, actor, pawn);
            }
        } finally {
            motion = outer;
        }
    }

    /** Asks for the velocity that takes a body from a pose to a point in this update. */
    void push(AiActor actor, Mover<Object> mover, Pose from, Vec to, double dt) {
        double u = space.u(to) - space.u(from.position);
        double v = space.v(to) - space.v(from.position);
        space.point(u / dt, v / dt, 0, motion.velocity);
        motion.facing.set(from.facing);
        motion.dt = dt;
        motion.pushed = true;
        call(mover, actor, actor.pawn());
    }
}
