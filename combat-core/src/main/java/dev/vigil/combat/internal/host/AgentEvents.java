package dev.vigil.combat.internal.host;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.EventDraft;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.internal.spi.EventKind;
import dev.vigil.agent.internal.spi.WorldInternals;
import org.jspecify.annotations.Nullable;

/** Sends combat's events. */
public final class AgentEvents {
    private AgentEvents() {}

    public static EventDraft send(Agent<?> agent, GameTag tag, @Nullable AiActor about) {
        return WorldInternals.of(agent.world()).send(agent, tag, EventKind.REPORT, about);
    }
}
