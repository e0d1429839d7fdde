package dev.vigil.perception;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.internal.Require;

/** A kind of noise, such as a footstep. It is immutable: keep it in a constant, and {@link Perception#emit} it. */
public final class Noise {
    private static final double DECIBELS_PER_DOUBLING = 6;
    private static final double LOG_OF_TWO = StrictMath.log(2);
    private static final double ROOT_OF_TWO = Math.sqrt(2);

    final GameTag event;
    final String reason;
    private final GameTag tag;
    private final double level;

    /** 0 for a noise with no level. */
    private final double referenceDistance;

    private Noise(GameTag tag, double level, double referenceDistance) {
        this.tag = tag;
        this.level = level;
        this.referenceDistance = referenceDistance;
        event = Hearing.heard(tag);
        reason = "heard " + tag + " at {point}";
    }

    /** A noise with no level: every listener in range hears it whatever its threshold, with a strength of 0. */
    public static Noise of(GameTag tag) {
        return new Noise(Require.notNull("tag", tag), 0, 0);
    }

    /** As {@link #of(GameTag)}, with a tag such as "step.run". */
    public static Noise of(String tag) {
        return of(GameTag.of(tag));
    }

    /**
     * A copy with a level, which falls by 6 dB for each doubling of the distance.
     *
     * @param level in decibels, at the reference distance and nearer
     * @param referenceDistance positive, in the game's units
     */
    public Noise decibels(double level, double referenceDistance) {
        return new Noise(
                tag, Require.finite("decibels", level), Require.positive("referenceDistance", referenceDistance));
    }

    public GameTag tag() {
        return tag;
    }

    boolean hasLevel() {
        return referenceDistance > 0;
    }

    double levelAt(double distance) {
        if (distance <= referenceDistance) {
            return level;
        }
        return level - DECIBELS_PER_DOUBLING * doublings(distance / referenceDistance);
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
        Noise noise = of(in.readTag());
        return in.readBoolean() ? noise.decibels(in.readDouble(), in.readDouble()) : noise;
    }

    @Override
    public String toString() {
        return tag.name();
    }
}
