package dev.vigil.combat.token;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;

/** Hears of every token, in order: a loss comes before the grant that it allows. It may call {@link Tokens}. */
@FunctionalInterface
public interface TokenListener {
    /** Called with the actor that gets, commits or loses the token. */
    void onToken(AiActor actor, GameTag pool, TokenPhase phase);
}
