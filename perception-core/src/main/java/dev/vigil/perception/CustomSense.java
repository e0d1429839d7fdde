package dev.vigil.perception;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.perception.internal.sense.SenseBasics;
import java.util.List;

/**
 * Gives an agent a sense of the game's own. Give it a {@link #range}, or feed it with {@link Perception#report}, or
 * both.
 */
public final class CustomSense extends SenseTrait<CustomSense> {
    private final double range;

    private CustomSense(Sense sense, SenseBasics basics, double range) {
        super(sense, basics);
        this.range = range;
    }

    /** Settings for a sense made by {@link Sense#continuous} or {@link Sense#instant}. */
    public static CustomSense of(Sense sense) {
        return new CustomSense(requireCustom(sense), SenseBasics.DEFAULT, 0);
    }

    /**
     * Makes a continuous sense perceive by itself every actor within a positive distance, with a strength of 1, whatever
     * walls or concealment there are. {@link Perception#probe} narrows that.
     */
    public CustomSense range(double distance) {
        if (!sense.isContinuous()) {
            throw new IllegalArgumentException(
                    "range needs a continuous sense: make " + sense + " with Sense.continuous");
        }
        return new CustomSense(sense, basics, Require.positive("range", distance));
    }

    /** 0 if it perceives only what the game reports. */
    public double range() {
        return range;
    }

    static Sense requireCustom(Sense sense) {
        if (Sense.isBuiltIn(Require.notNull("sense", sense).name())) {
            throw new IllegalArgumentException(
                    sense + " is built in: make a sense of your own with Sense.continuous or Sense.instant");
        }
        return sense;
    }

    @Override
    CustomSense with(SenseBasics changed) {
        return new CustomSense(sense, changed, range);
    }

    @Override
    void saveOwn(SnapshotWriter out) {
        out.writeBoolean(sense.isContinuous());
        out.writeDouble(range);
    }

    @Override
    Object own() {
        return List.of(sense.isContinuous(), range);
    }

    static CustomSense loadOwn(String name, SnapshotReader in) {
        CustomSense read = of(in.readBoolean() ? Sense.continuous(name) : Sense.instant(name));
        double range = in.readDouble();
        return range == 0 ? read : read.range(range);
    }
}
