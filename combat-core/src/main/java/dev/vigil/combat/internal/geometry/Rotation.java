package dev.vigil.combat.internal.geometry;

import dev.vigil.agent.Vec;

/** A quaternion, mutable so that a sweep need not allocate. */
public final class Rotation {
    public double x;
    public double y;
    public double z;
    public double w = 1;

    public Rotation set(double x, double y, double z, double w) {
        this.x = x;
        this.y = y;
        this.z = z;
        this.w = w;
        return this;
    }

    public Rotation set(Rotation other) {
        return set(other.x, other.y, other.z, other.w);
    }

    /** The axis must be of length 1. */
    public Rotation about(Vec axis, double radians) {
        double sine = StrictMath.sin(radians / 2);
        return set(axis.x * sine, axis.y * sine, axis.z * sine, StrictMath.cos(radians / 2));
    }

    public double length() {
        return Math.sqrt(x * x + y * y + z * z + w * w);
    }

    public Rotation normalize() {
        double length = length();
        return set(x / length, y / length, z / length, w / length);
    }

    public Rotation invert() {
        return set(-x, -y, -z, w);
    }

    /** Becomes this rotation followed by {@code next}. */
    public Rotation then(Rotation next) {
        return set(
                next.w * x + next.x * w + next.y * z - next.z * y,
                next.w * y - next.x * z + next.y * w + next.z * x,
                next.w * z + next.x * y - next.y * x + next.z * w,
                next.w * w - next.x * x - next.y * y - next.z * z);
    }

    /** Turns {@code v} in place, and returns it. */
    public Vec turn(Vec v) {
        double tx = 2 * (y * v.z - z * v.y);
        double ty = 2 * (z * v.x - x * v.z);
        double tz = 2 * (x * v.y - y * v.x);
        return v.set(v.x + w * tx + y * tz - z * ty, v.y + w * ty + z * tx - x * tz, v.z + w * tz + x * ty - y * tx);
    }
}
