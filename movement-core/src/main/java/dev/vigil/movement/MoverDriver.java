package dev.vigil.movement;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;

/** Follows a path with a game's {@link Mover}, whose body goes only roughly where it is told, and perhaps later. */
final class MoverDriver {
    /** A waypoint is reached from half a radius away, or from as far as the body walks in this many seconds. */
    private static final double LEEWAY = 0.02;

    private final Space space;
    private final Motion motion = new Motion();
    private final Pose pose = new Pose();
    private final Vec here = pose.position;
    private final Vec legStart = new Vec();
    private final Vec there = new Vec();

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
        walker.driven = true;
        mover.move(actor.pawn(), motion);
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

    private void steer(Walker walker, Course course, double dt) {
        double headingU = space.u(course.waypoint) - space.u(here);
        double headingV = space.v(course.waypoint) - space.v(here);
        double leg = Plane.length(headingU, headingV);
        double u = headingU / leg + walker.pushU;
        double v = headingV / leg + walker.pushV;
        double scale = Math.min(course.speed(), leg / dt) / Math.max(1, Plane.length(u, v));
        space.point(u * scale, v * scale, 0, motion.velocity);
        keepToGround(walker, dt);
        walker.turn(pose, headingU, headingV, dt);
    }

    /** A swerve or an early turn leaves the path, and the game's physics may have nothing there to stop it, as at a pit. */
    private void keepToGround(Walker walker, double dt) {
        there.set(here).addScaled(motion.velocity, dt);
        if (!walker.system.navigator().moveAlong(here, there, walker.walk.radius(), there)) {
            double u = space.u(there) - space.u(here);
            double v = space.v(there) - space.v(here);
            // A navigator may snap a body that is off its ground back on to it, which must not become a burst of speed.
            double seconds = Math.max(dt, Plane.length(u, v) / motion.velocity.length());
            space.point(u / seconds, v / seconds, 0, motion.velocity);
        }
    }

    /** Tells the game's mover to stand, unless that is what it was last told. */
    void stop(Walker walker) {
        Mover<Object> mover = walker.mover;
        if (mover != null && walker.driven) {
            walker.driven = false;
            stop(walker.agent.actor(), mover, false);
        }
    }

    /** @param pushed whether what ends is a push */
    void stop(AiActor actor, Mover<Object> mover, boolean pushed) {
        motion.velocity.set(0, 0);
        actor.facing(motion.facing);
        motion.dt = actor.world().dt();
        motion.pushed = pushed;
        mover.move(actor.pawn(), motion);
    }

    /** Asks for the velocity that takes a body from a pose to a point in this update. */
    void push(AiActor actor, Mover<Object> mover, Pose from, Vec to, double dt) {
        double u = space.u(to) - space.u(from.position);
        double v = space.v(to) - space.v(from.position);
        space.point(u / dt, v / dt, 0, motion.velocity);
        motion.facing.set(from.facing);
        motion.dt = dt;
        motion.pushed = true;
        mover.move(actor.pawn(), motion);
    }
}
