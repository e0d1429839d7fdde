package dev.vigil.combat.internal.host;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.combat.Ability;
import dev.vigil.combat.Effect;
import dev.vigil.combat.Hit;
import org.jspecify.annotations.Nullable;

/** Adds combat's records to the trace of an actor's agent. Each call does nothing unless that is traced. */
public interface CombatTracer {
    static boolean isTraced(AiActor actor) {
        Agent<?> agent = actor.agent();
        return agent != null && agent.isTraced();
    }

    void started(AiActor user, Ability ability, @Nullable AiActor target);

    void ended(AiActor user, Ability ability, String cause);

    void struck(AiActor party, Hit hit);

    void affected(AiActor fighter, Effect effect, @Nullable AiActor source, String cause);

    void died(AiActor fighter, @Nullable AiActor killer);
}
