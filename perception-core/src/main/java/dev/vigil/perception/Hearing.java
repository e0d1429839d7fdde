package dev.vigil.perception;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.perception.internal.sense.SenseBasics;
import java.util.List;

/** Lets an agent hear the noises that the game {@linkplain Perception#emit emits}. Its limits are inclusive. */
public final class Hearing extends SenseTrait<Hearing> {
    public static final Sense SENSE = Sense.HEARING;

    /** Sent for each noise that is heard, with its point, its instigator if any, and its level as the number. */
    public static final GameTag HEARD = SENSE.gained();

    /** Sent when nothing has been heard from an actor for the forget time. */
    public static final GameTag EXPIRED = SENSE.expired();

    private final double range;
    private final double threshold;

    private Hearing(SenseBasics basics, double range, double threshold) {
        super(SENSE, basics);
        this.range = range;
        this.threshold = threshold;
    }

    /** Hears every noise up to a positive distance, in the game's units. */
    public static Hearing range(double range) {
        return new Hearing(SenseBasics.DEFAULT, Require.positive("range", range), Double.NEGATIVE_INFINITY);
    }

    /** The event for hearing only noises whose tag is at or below {@code noise}. It lies below {@link #HEARD}. */
    public static GameTag heard(GameTag noise) {
        return HEARD.child(noise.name());
    }

    /** Makes it miss a noise that arrives quieter than this. By default there is no threshold. */
    public Hearing thresholdDecibels(double decibels) {
        return new Hearing(basics, range, Require.finite("thresholdDecibels", decibels));
    }

    public double range() {
        return range;
    }

    /** Negative infinity if there is none. */
    public double thresholdDecibels() {
        return threshold;
    }

    @Override
    Hearing with(SenseBasics changed) {
        return new Hearing(changed, range, threshold);
    }

    @Override
    void saveOwn(SnapshotWriter out) {
        out.writeDouble(range);
        out.writeDouble(threshold);
    }

    @Override
    Object own() {
        return List.of(range, threshold);
    }

    static Hearing loadOwn(SnapshotReader in) {
        Hearing hearing = range(in.readDouble());
        double threshold = in.readDouble();
        return threshold == Double.NEGATIVE_INFINITY ? hearing : hearing.thresholdDecibels(threshold);
    }
}
