package dev.vigil.movement.internal.state;

import dev.vigil.agent.AiActor;

/** Is told when the game's code throws, so that one agent crashes and the others go on. */
public interface MoveCrashes {
    /**
     * For an actor, which may have no agent.
     *
     * @param call what was being done, such as "moving it"
     */
    void crash(AiActor actor, String call, Throwable thrown);

    void crash(Walker walker, String call, Throwable thrown);
}
