package dev.vigil.agent;

import dev.vigil.agent.internal.util.Text;

/**
 * A point or a direction, in the game's units. It is mutable so that a frame need not allocate: Vigil copies every
 * {@code Vec} that it is given and never keeps one. Its own arithmetic always counts {@code z}; {@link
 * Space#distance} leaves it out in 2D.
 */
public final class Vec {
    public double x;
    public double y;
    public double z;

    /** The origin. */
    public Vec() {}

    /** A point with {@code z} of 0. */
    public Vec(double x, double y) {
        this(x, y, 0);
    }

    public Vec(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** Sets {@code x} and {@code y}, and {@code z} to 0. */
    public Vec set(double x, double y) {
        return set(x, y, 0);
    }

    public Vec set(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
        return this;
    }

    public Vec set(Vec other) {
        return set(other.x, other.y, other.z);
    }

    /** Adds {@code other} times {@code scale} to this vector. */
    public Vec addScaled(Vec other, double scale) {
        return set(x + other.x * scale, y + other.y * scale, z + other.z * scale);
    }

    /** Scales this vector to length 1. A zero vector stays zero. */
    public Vec normalize() {
        double length = length();
        return length == 0 ? this : set(x / length, y / length, z / length);
    }

    public double dot(Vec other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distanceTo(Vec other) {
        double dx = other.x - x;
        double dy = other.y - y;
        double dz = other.z - z;
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }

    /** Whether no coordinate is NaN or infinite. */
    public boolean isFinite() {
        return Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Vec v && same(x, v.x) && same(y, v.y) && same(z, v.z);
    }

    // Adding zero turns -0.0 into 0.0.
    private static boolean same(double a, double b) {
        return Double.compare(a + 0.0, b + 0.0) == 0;
    }

    @Override
    public int hashCode() {
        return 31 * (31 * Double.hashCode(x + 0.0) + Double.hashCode(y + 0.0)) + Double.hashCode(z + 0.0);
    }

    /** Such as {@code (3, 4.25)}: two decimals at most, and no {@code z} if it is 0. */
    @Override
    public String toString() {
        return "(" + Text.number(x) + ", " + Text.number(y) + (z == 0 ? "" : ", " + Text.number(z)) + ")";
    }
}
