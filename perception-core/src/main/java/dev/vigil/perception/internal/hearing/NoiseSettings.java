package dev.vigil.perception.internal.hearing;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.Noise;
import dev.vigil.perception.internal.sense.SenseMessages;

/** The inside of a {@code Noise}. Immutable. */
public final class NoiseSettings {
    private static final double DECIBELS_PER_DOUBLING = 6;
    private static final double LOG_OF_TWO = StrictMath.log(2);
    private static final double ROOT_OF_TWO = Math.sqrt(2);

    /** Far more than rounding can move the distance at which a level is reached, as a share of it. */
    private static final double PADDING = 1e-6;

    public final Noise noise;
    public final GameTag tag;
    final SenseMessages messages;
    private final double level;

    /** 0 for a noise with no level. */
    private final double referenceDistance;

    public NoiseSettings(Noise noise, GameTag tag, double level, double referenceDistance, SenseMessages hearing) {
        this.noise = noise;
        this.tag = tag;
        this.level = level;
        this.referenceDistance = referenceDistance;
        messages = hearing.gainedAs(Hearing.heard(tag), "heard " + tag + " at {point}");
    }

    boolean hasLevel() {
        return referenceDistance > 0;
    }

    /** In the open. 0 for a noise with no level. */
    public double levelAt(double distance) {
        if (distance <= referenceDistance || !hasLevel()) {
            return level;
        }
        return level - DECIBELS_PER_DOUBLING * doublings(distance / referenceDistance);
    }

    /** A distance beyond which it is surely quieter than a threshold. */
    double carry(double threshold) {
        if (!hasLevel() || threshold == Double.NEGATIVE_INFINITY) {
            return Double.POSITIVE_INFINITY;
        }
        double slack = PADDING * (1 + Math.abs(level));
        return referenceDistance * StrictMath.exp((level + slack - threshold) * (LOG_OF_TWO / DECIBELS_PER_DOUBLING));
    }

    /** The logarithm to base 2 of a ratio above 1. It is as repeatable as {@code StrictMath}'s, and makes no native call. */
    private static double doublings(double ratio) {
        int whole = Math.getExponent(ratio * ROOT_OF_TWO);
        double power = Double.longBitsToDouble((long) (whole + Double.MAX_EXPONENT) << 52);
        // The rest is twice the inverse hyperbolic tangent of s, whose series is good to 1e-13 after these terms.
        double s = (ratio - power) / (ratio + power);
        double s2 = s * s;
        double s4 = s2 * s2;
        double first = 1 + s2 * (1.0 / 3) + s4 * (1.0 / 5 + s2 * (1.0 / 7));
        double second = 1.0 / 9 + s2 * (1.0 / 11) + s4 * (1.0 / 13 + s2 * (1.0 / 15));
        return whole + s * (first + s4 * s4 * second) * (2 / LOG_OF_TWO);
    }

    void save(SnapshotWriter out) {
        out.writeTag(tag);
        out.writeBoolean(hasLevel());
        if (hasLevel()) {
            out.writeDouble(level);
            out.writeDouble(referenceDistance);
        }
    }

    static Noise load(SnapshotReader in) {
        Noise read = Noise.of(in.readTag());
        return in.readBoolean() ? read.decibels(in.readDouble(), in.readDouble()) : read;
    }
}
