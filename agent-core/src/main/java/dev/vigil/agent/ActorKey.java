package dev.vigil.agent;

import dev.vigil.agent.internal.board.KeyKind;

/** A key for an actor. It becomes unset when the actor is removed. Made by {@link Key#actor}. */
public final class ActorKey extends Key {
    ActorKey(String name, boolean shared) {
        super(name, KeyKind.ACTOR, AiActor.class, shared, null);
    }

    /** A copy whose value belongs to the agent's {@link Squad}, if it is in one. */
    public ActorKey shared() {
        return new ActorKey(name, true);
    }
}
