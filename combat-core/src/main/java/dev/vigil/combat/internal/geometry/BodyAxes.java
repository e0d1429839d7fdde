package dev.vigil.combat.internal.geometry;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;

/** A space's directions for one who faces +X, which lies on the ground in all of them. Nothing may change the vectors. */
public final class BodyAxes {
    public final Space space;
    public final Vec up;
    public final Vec left;

    public BodyAxes(Space space) {
        this.space = space;
        up = space == Space.Y_UP ? new Vec(0, 1, 0) : new Vec(0, 0, 1);
        left = space == Space.Y_UP ? new Vec(0, 0, -1) : new Vec(0, 1, 0);
    }

    /** The angle about {@link #up} from +X to a direction, in radians. */
    public double yaw(Vec direction) {
        return StrictMath.atan2(direction.dot(left), direction.x);
    }

    /** The level direction at that angle. */
    public Vec heading(double yaw, Vec out) {
        return out.set(StrictMath.cos(yaw), 0, 0).addScaled(left, StrictMath.sin(yaw));
    }

    /** The same angle from -pi to pi. */
    public static double shortest(double radians) {
        return radians - 2 * Math.PI * Math.rint(radians / (2 * Math.PI));
    }

    /** Raises a point, unless the space is flat. */
    public Vec raise(Vec point, double height) {
        return space == Space.XY ? point : point.addScaled(up, height);
    }

    /** Takes the height out of a direction and scales it to length 1, or to 0 if it was upright. */
    public Vec level(Vec direction) {
        return direction.addScaled(up, -direction.dot(up)).normalize();
    }

    /** Turns a body's position, given in {@code foot}, into the two ends of its capsule's axis. */
    public void spine(double radius, double height, Vec foot, Vec head) {
        raise(head.set(foot), Math.max(radius, height - radius));
        raise(foot, radius);
    }
}
