package dev.vigil.movement.internal.util;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;

/** Arithmetic on the ground plane. */
public final class GroundMath {
    private GroundMath() {}

    public static double length(double u, double v) {
        return Math.sqrt(u * u + v * v);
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
