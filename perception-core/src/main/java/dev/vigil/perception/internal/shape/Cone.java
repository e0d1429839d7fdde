package dev.vigil.perception.internal.shape;

import java.util.Objects;

/** The shape of a field of view, in the form that needs no square root or angle for each target. */
public final class Cone {
    /** Keeps a limit inclusive when rounding puts a point that lies on it a hair outside. */
    private static final double SLACK = 1e-12;

    /** Far more than the slack can widen the cone, as a share of its range. */
    private static final double PADDING = 1e-5;

    /** For its angle alone. */
    public static final Cone ALL_ROUND = new Cone(1, 1, 360);

    public final double range;
    public final double loseRange;
    public final double degrees;
    public final double rangeSquared;
    public final double loseRangeSquared;

    /** The cosine of half the angle, squared with its sign kept. */
    private final double signedCosineSquared;

    private final double cosine;
    private final double sine;

    Cone(double range, double loseRange, double degrees) {
        this.range = range;
        this.loseRange = loseRange;
        this.degrees = degrees;
        rangeSquared = inclusiveSquare(range);
        loseRangeSquared = inclusiveSquare(loseRange);
        double half = degrees / 360 * Math.PI;
        cosine = StrictMath.cos(half) - (degrees == 360 ? 1 : SLACK);
        sine = StrictMath.sin(half);
        signedCosineSquared = cosine * Math.abs(cosine);
    }

    static double requireAngle(double degrees) {
        if (!(degrees > 0 && degrees <= 360)) {
            throw new IllegalArgumentException(
                    "fovDegrees is the full angle, and must be above 0 and at most 360, but is " + degrees);
        }
        return degrees;
    }

    public static double inclusiveSquare(double distance) {
        return Math.min(distance * distance * (1 + SLACK), Double.MAX_VALUE);
    }

    /** A distance that no point within the inclusive limit exceeds. */
    public static double padded(double distance) {
        return distance * (1 + PADDING);
    }

    /** Not negative if a point that lies {@code ahead} along the facing is within the angle. Never -0. */
    public double margin(double ahead, double distanceSquared) {
        return ahead * Math.abs(ahead) - signedCosineSquared * distanceSquared + 0.0;
    }

    /** How far its rim reaches across an axis, for {@link #extent}, given the facing's component along that axis. */
    public double spread(double along) {
        return Math.sqrt(Math.abs(1 - along * along)) * sine;
    }

    /** How far the cone reaches along an axis, given the facing's component along that axis. */
    public double extent(double along, double spread) {
        double byRim = along * cosine + spread;
        // 1 if the axis lies within the cone and negative if not, with no branch to mispredict. The greatest of
        // the two and 0 is then found by sums, which are quicker than Math.max and exact enough for the padding.
        double byAxis = Math.copySign(1, along - cosine);
        double larger = 0.5 * (byRim + byAxis + Math.abs(byRim - byAxis));
        return range * (0.5 * (larger + Math.abs(larger)) + PADDING);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Cone cone
                && range == cone.range
                && loseRange == cone.loseRange
                && degrees == cone.degrees;
    }

    @Override
    public int hashCode() {
        return Objects.hash(range, loseRange, degrees);
    }
}
