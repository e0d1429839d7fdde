package dev.vigil.perception;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.perception.internal.shape.Cone;

/**
 * The trace's record of a noise that was within a listener's range in a straight line, and yet was not heard. Its {@link
 * #actor} is the listener.
 */
public final class NoiseMissed extends TraceRecord {
    private final Noise noise;

    /** The distance is the way that the noise travelled, and the loss is what walls took from it, in decibels. */
    NoiseMissed(AiActor listener, Hearing hearing, Noise noise, double distance, double loss) {
        super(listener, causeOf(hearing, noise, distance, loss));
        this.noise = noise;
    }

    private static String causeOf(Hearing hearing, Noise noise, double distance, double loss) {
        if (Double.isInfinite(distance) || Double.isInfinite(loss)) {
            return "walls shut it out";
        }
        if (distance * distance > Cone.inclusiveSquare(hearing.range())) {
            return "its way is " + Text.number(distance) + " long, and the range is " + Text.number(hearing.range());
        }
        return Text.number(noise.settings.levelAt(distance) - loss) + " dB from " + Text.number(distance) + " away"
                + (loss > 0 ? ", after " + Text.number(loss) + " lost to walls," : "")
                + " is under the threshold of " + Text.number(hearing.thresholdDecibels());
    }

    public Noise noise() {
        return noise;
    }

    @Override
    public String describe() {
        return "did not hear " + noise;
    }
}
