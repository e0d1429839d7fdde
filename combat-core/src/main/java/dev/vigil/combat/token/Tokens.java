package dev.vigil.combat.token;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;

/** The system that hands out attack tokens. Every method is safe from any callback. */
public final class Tokens extends AiSystem {
    private Tokens() {
        super("tokens");
    }

    /** Commits whatever the actor holds reserved, as its swing starts. Returns whether it now holds a committed token. */
    public boolean commit(AiActor actor) {
        return false;
    }

    /** Returns the actor's tokens and withdraws its requests, as a stagger or a death does. Its token tasks fail. */
    public void releaseAll(AiActor actor, String cause) {}

    /** Ends every token and request that is aimed at a target, as when it dies but stays in the world. */
    public void releaseTarget(AiActor target, String cause) {}
}
