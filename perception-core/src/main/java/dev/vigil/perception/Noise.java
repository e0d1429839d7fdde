package dev.vigil.perception;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.perception.internal.hearing.NoiseSettings;

/** A kind of noise, such as a footstep. It is immutable: keep it in a constant, and {@link Perception#emit} it. */
public final class Noise {
    final NoiseSettings settings;

    private Noise(GameTag tag, double level, double referenceDistance) {
        settings = new NoiseSettings(this, tag, level, referenceDistance, Sense.HEARING.messages);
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
                tag(), Require.finite("decibels", level), Require.positive("referenceDistance", referenceDistance));
    }

    public GameTag tag() {
        return settings.tag;
    }

    @Override
    public String toString() {
        return tag().name();
    }
}
