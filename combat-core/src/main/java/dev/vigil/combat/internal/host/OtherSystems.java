package dev.vigil.combat.internal.host;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Area;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.Walk;
import org.jspecify.annotations.Nullable;

/** What combat asks of tokens, the circle, perception and movement. A call does nothing if its system is not installed. */
public interface OtherSystems {
    void commitTokens(AiActor actor);

    void releaseTokens(AiActor actor, String cause);

    /** Ends a dead actor's place in a circle, and the tokens and places that are aimed at it. */
    void releaseAround(AiActor dead);

    void reportDamage(AiActor victim, @Nullable AiActor attacker, double damage);

    void push(AiActor actor, Vec displacement, double seconds, double radius);

    void avoid(Area area, boolean avoided);

    /** Null for an actor that cannot walk. */
    @Nullable
    Walk walkOf(AiActor actor);

    @Nullable
    Navigator navigator();
}
