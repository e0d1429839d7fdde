package dev.vigil.perception;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.perception.internal.sense.Percept;
import org.jspecify.annotations.Nullable;

/** A copy of what one sense perceived. Make one, and let {@link Memory} fill it in as often as you like. */
public final class Stimulus {
    final Percept percept = new Percept();

    public Stimulus() {}

    /** Copies where it was perceived into {@code out} and returns it. For a noise, that is where the noise was. */
    public Vec position(Vec out) {
        return out.set(percept.position);
    }

    /**
     * Copies the velocity, in units a second, into {@code out} and returns it. It is zero unless a continuous sense
     * perceived the actor in two updates in a row.
     */
    public Vec velocity(Vec out) {
        return out.set(percept.velocity);
    }

    /** The world's time, in seconds, of the last update in which it was perceived. */
    public double time() {
        return Ticks.toSeconds(percept.time);
    }

    /** 1 for sight and alerts, the decibels that arrived for hearing, the amount of damage, or what the game reported for a sense of its own. */
    public double strength() {
        return percept.strength;
    }

    /** The noise's tag, or the one that the game reported. Sight has one only for an actor that was seen to hide. */
    public @Nullable GameTag tag() {
        return percept.tag;
    }
}
