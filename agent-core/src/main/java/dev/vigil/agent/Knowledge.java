package dev.vigil.agent;

import dev.vigil.agent.internal.spi.WorldInternals;
import java.util.List;

/**
 * What agents know of other actors. An installed {@link AiSystem} that implements this answers {@link Agent#perceives}
 * and, for hostiles, {@link Agent#locate}; with none, every agent knows the live pose of every actor.
 */
public interface Knowledge {
    boolean perceives(Agent<?> agent, AiActor other);

    /** Copies the last known position into {@code out}, or returns false if there is none. */
    boolean locate(Agent<?> agent, AiActor other, Vec out);

    /** Replaces the contents of {@code out} with the actors that the agent can locate, in a repeatable order. */
    default void findKnown(Agent<?> agent, List<AiActor> out) {
        out.clear();
        Vec unused = WorldInternals.of(agent.world()).scratch(Vec.class, Vec::new);
        List<AiActor> all = agent.world().actors();
        for (int i = 0; i < all.size(); i++) {
            AiActor other = all.get(i);
            if (other != agent.actor() && locate(agent, other, unused)) {
                out.add(other);
            }
        }
    }
}
