package dev.vigil.recast;

import dev.vigil.agent.Vec;

/** A box along the axes, which grows to hold points. */
final class Bounds {
    final Vec min = new Vec(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
    final Vec max = new Vec(Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY);

    void add(Vec point) {
        min.set(Math.min(min.x, point.x), Math.min(min.y, point.y), Math.min(min.z, point.z));
        max.set(Math.max(max.x, point.x), Math.max(max.y, point.y), Math.max(max.z, point.z));
    }

    Vec size() {
        return new Vec().set(max).addScaled(min, -1);
    }

    /** The nearest point in the box. */
    Vec clamp(Vec point) {
        return new Vec(
                Math.max(min.x, Math.min(max.x, point.x)),
                Math.max(min.y, Math.min(max.y, point.y)),
                Math.max(min.z, Math.min(max.z, point.z)));
    }

    /** Whether a segment touches the box. */
    boolean meets(Vec from, Vec to) {
        double enter = 0;
        double leave = 1;
        for (int axis = 0; axis < 3; axis++) {
            double start = along(from, axis);
            double run = along(to, axis) - start;
            double low = along(min, axis) - start;
            double high = along(max, axis) - start;
            if (run != 0) {
                enter = Math.max(enter, Math.min(low / run, high / run));
                leave = Math.min(leave, Math.max(low / run, high / run));
            } else if (low > 0 || high < 0) {
                return false;
            }
        }
        return enter <= leave + 1e-9;
    }

    static double along(Vec point, int axis) {
        return axis == 0 ? point.x : axis == 1 ? point.y : point.z;
    }
}
