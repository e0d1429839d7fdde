package dev.vigil.combat.circle;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;

/** The system that shares out the ground around each target. Every method is safe from any callback. */
public final class CombatCircle extends AiSystem {
    private CombatCircle() {
        super("combat circle");
    }

    /** Gives up the actor's place, as a death does. Its circling task fails. */
    public void release(AiActor actor) {}

    /** Ends every claim around a target, as when it dies but stays in the world. */
    public void releaseTarget(AiActor target) {}
}
