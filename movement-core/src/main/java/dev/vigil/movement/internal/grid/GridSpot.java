package dev.vigil.movement.internal.grid;

/** A position in a {@link ClearanceLayer}, in cells. */
public final class GridSpot {
    /** Overlaps thinner than this are rounding, which far from the origin is much more than one ulp of a cell. */
    static final double SKIN = 1e-5;

    public double x;
    public double y;

    /** Clamps to a range without landing on its upper edge, which belongs to the next cell. */
    static double clampInside(double value, int min, int max) {
        return value < min ? min : value >= max ? max - SKIN : value;
    }

    public void set(double x, double y) {
        this.x = x;
        this.y = y;
    }

    int column() {
        return (int) x;
    }

    int row() {
        return (int) y;
    }

    public double distanceTo(double otherX, double otherY) {
        return Math.sqrt((otherX - x) * (otherX - x) + (otherY - y) * (otherY - y));
    }
}
