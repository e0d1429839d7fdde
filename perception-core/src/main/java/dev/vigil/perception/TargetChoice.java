package dev.vigil.perception;

import dev.vigil.agent.AiActor;

/** Ranks the actors that an agent knows, for {@link Tracking#choosing} and {@link Memory#best}. */
@FunctionalInterface
public interface TargetChoice {
    /** Prefers the actor whose last known position is nearest. */
    TargetChoice NEAREST = (memory, candidate) -> -memory.distanceTo(candidate);

    /**
     * The highest score wins, and the lower id among equals. Negative infinity or NaN rules a candidate out. It must
     * change nothing.
     */
    double score(Memory memory, AiActor candidate);
}
