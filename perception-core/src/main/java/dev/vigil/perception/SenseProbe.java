package dev.vigil.perception;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;

/** The game's rule for a sense of its own that has a {@linkplain CustomSense#range range}; see {@link Perception#probe}. */
@FunctionalInterface
public interface SenseProbe {
    /**
     * How strongly the observer perceives an actor: finite, and 0 or less for not at all. It is called in each update
     * for each actor in range whose attitude the sense detects, and must change nothing.
     */
    double strength(Agent<?> observer, AiActor target);
}
