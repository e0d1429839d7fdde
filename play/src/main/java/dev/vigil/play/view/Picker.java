package dev.vigil.play.view;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Vec;
import org.jspecify.annotations.Nullable;

/** Picks the agent under the cursor, and stays with it until another is, since agents do not hold still to be read. */
final class Picker {
    private static final double REACH = 0.9;

    private @Nullable Agent<?> picked;

    @Nullable
    Agent<?> pick(AiWorld world, Vec cursor) {
        if (picked != null && !world.agents().contains(picked)) {
            picked = null;
        }
        double nearest = REACH;
        for (Agent<?> agent : world.agents()) {
            double distance = agent.actor().position(new Vec()).distanceTo(cursor);
            if (distance < nearest) {
                nearest = distance;
                picked = agent;
            }
        }
        return picked;
    }
}
