package dev.vigil.movement;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.internal.util.GroundMath;
import org.jspecify.annotations.Nullable;

/** Moves a body by writing its pose. Every step goes through {@link Navigator#moveAlong}, so it stays on the ground. */
final class StockMover {
    /** A waypoint is reached from as far as the body walks in this many seconds: poses kept as floats are rounded. */
    private static final double ROUNDING = 1e-3;
    /** The same for the error in a sum of steps, which must not cost an update. */
    private static final double HAIR = 1e-9;

    private final Navigator navigator;
    private final Space space;
    private final Pose pose = new Pose();
    private final Pose before = new Pose();
    private final Vec here = pose.position;
    private final Vec there = new Vec();
    private double headingU;
    private double headingV;

    StockMover(Navigator navigator) {
        this.navigator = navigator;
        space = navigator.space();
    }

    void move(Walker walker, double dt) {
        AiActor actor = walker.agent.actor();
        actor.position(here);
        actor.facing(pose.facing);
        before.set(pose);
        headingU = 0;
        headingV = 0;
        Course course = walker.walking();
        if (course != null && course.toGo(here) > 0) {
            walk(walker, course, dt);
        } else {
            stand(walker, course);
        }
        walker.turn(pose, headingU, headingV, dt);
        if (!here.equals(before.position) || !pose.facing.equals(before.facing)) {
            actor.setPose(pose);
        }
    }

    private void stand(Walker walker, @Nullable Course finished) {
        if (finished != null) {
            finished.finishPath(here);
        }
        if (walker.pushU != 0 || walker.pushV != 0) {
            navigator.moveAlong(here, offset(walker.pushU, walker.pushV), walker.walk.radius(), here);
        }
        Course course = walker.course();
        if (course != null) {
            course.spareTime = 0;
        }
    }

    private Vec offset(double u, double v) {
        return space.point(space.u(here) + u, space.v(here) + v, space.height(here), there);
    }

    private void walk(Walker walker, Course course, double dt) {
        double speed = course.speed();
        double radius = walker.walk.radius();
        double stride = speed * (dt + Math.min(dt, course.spareTime));
        course.spareTime = 0;
        if (walker.pushU != 0 || walker.pushV != 0) {
            stride -= giveWay(walker, course, Math.min(stride, 2 * radius));
        }
        while (true) {
            double toGo = course.toGo(here);
            double leg = space.groundDistance(here, course.waypoint);
            double step = Math.max(0, Math.min(stride, Math.min(leg, toGo)));
            step = leg - step <= speed * HAIR ? leg : step;
            if (step > 0 && !advance(course, step, leg, radius, speed * ROUNDING)) {
                break;
            }
            stride = Math.max(0, stride - step);
            if (step >= toGo - speed * HAIR) {
                course.spareTime = course.target == null ? stride / speed : 0;
                course.finishPath(here);
                return;
            }
            if (step < leg) {
                break;
            }
            course.headFor(course.next + 1);
        }
        course.checkHeadway(here, dt);
    }

    /** Returns whether the way was clear. */
    private boolean advance(Course course, double step, double leg, double radius, double rounding) {
        faceWaypoint(course);
        Vec waypoint = course.waypoint;
        double share = step / leg;
        if (step == leg) {
            there.set(waypoint);
        } else {
            there.set(here).addScaled(here, -share).addScaled(waypoint, share);
        }
        return navigator.moveAlong(here, there, radius, here)
                || (step == leg && space.groundDistance(here, waypoint) <= rounding);
    }

    private void faceWaypoint(Course course) {
        headingU = space.u(course.waypoint) - space.u(here);
        headingV = space.v(course.waypoint) - space.v(here);
    }

    /**
     * Spends part of a stride as the crowd asks, and returns how much. A swerve is taken only if it is clear of walls and
     * brings the waypoint nearer, so it can never hold a body up; failing that, the body just hangs back.
     */
    private double giveWay(Walker walker, Course course, double step) {
        double leg = space.groundDistance(here, course.waypoint);
        if (Math.min(leg, course.toGo(here)) <= step) {
            return 0;
        }
        faceWaypoint(course);
        double u = headingU / leg + walker.pushU;
        double v = headingV / leg + walker.pushV;
        double scale = step / Math.max(1, GroundMath.length(u, v));
        if (navigator.moveAlong(here, offset(u * scale, v * scale), walker.walk.radius(), there)
                && space.groundDistance(there, course.waypoint) < leg - step / 8) {
            here.set(there);
            return step;
        }
        return step * Math.max(0, -(walker.pushU * headingU + walker.pushV * headingV) / leg);
    }
}
