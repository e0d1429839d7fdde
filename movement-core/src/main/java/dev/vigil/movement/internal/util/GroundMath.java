package dev.vigil.movement.internal.util;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;

/** Arithmetic on the ground plane. */
public final class GroundMath {
    private GroundMath() {}

    public static double length(double u, double v) {
        return Math.sqrt(u * u + v * v);
    }

    /**
     * Turns {@code facing} toward a direction of any length, by at most so many radians.
     *
     * @return whether it now faces that way; true for a direction of no length, which changes nothing
     */
    public static boolean turn(Space space, Vec facing, double towardU, double towardV, double limit) {
        double length = length(towardU, towardV);
        if (length == 0) {
            return true;
        }
        double u = space.u(facing);
        double v = space.v(facing);
        double flat = length(u, v);
        double dot = (u * towardU + v * towardV) / (flat * length);
        // Up to half a circle, 2 - 2 cos x is at least 0.4 x x, which spares a body that walks straight the cosine.
        if (flat == 0 || limit >= Math.PI || 2 * (1 - dot) <= 0.4 * limit * limit || dot >= StrictMath.cos(limit)) {
            space.point(towardU / length, towardV / length, 0, facing);
            return true;
        }
        rotate(space, u / flat, v / flat, u * towardV - v * towardU < 0 ? -limit : limit, facing);
        return false;
    }

    /** Sets {@code out} to a direction turned by up to half a circle either way. */
    public static Vec rotate(Space space, double u, double v, double radians, Vec out) {
        // Built from a quarter of the angle, since newer JDKs allocate to reduce an argument above 45 degrees.
        double sin = StrictMath.sin(radians / 4);
        double cos = Math.sqrt(1 - sin * sin);
        for (int i = 0; i < 2; i++) {
            double doubled = 2 * sin * cos;
            cos = 1 - 2 * sin * sin;
            sin = doubled;
        }
        return space.point(u * cos - v * sin, u * sin + v * cos, 0, out);
    }
}
