package dev.vigil.inspector;

/** A pose on the ground. The facing has length 1. */
record Stance(double x, double y, double cos, double sin) {
    static final Stance ORIGIN = new Stance(0, 0, 1, 0);

    /** Lengths up to this are exact in a browser, and so are their differences. */
    private static final double FARTHEST = 0x1p51;

    static Stance of(double x, double y, double facingX, double facingY) {
        double length = Math.sqrt(facingX * facingX + facingY * facingY);
        return length == 0 ? new Stance(x, y, 1, 0) : new Stance(x, y, facingX / length, facingY / length);
    }

    /** In the format's unit. */
    static long length(double units) {
        return Math.round(Math.max(-FARTHEST, Math.min(FARTHEST, units * 100)));
    }

    long degrees() {
        return Math.round(StrictMath.atan2(sin, cos) * 180 / Math.PI);
    }

    Stance unturned() {
        return new Stance(x, y, 1, 0);
    }

    /** How far ahead a point is. */
    long ahead(double pointX, double pointY) {
        return length((pointX - x) * cos + (pointY - y) * sin);
    }

    /** How far a point is toward a quarter turn from the facing. */
    long aside(double pointX, double pointY) {
        return length((pointY - y) * cos - (pointX - x) * sin);
    }
}
