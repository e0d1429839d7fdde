package dev.vigil.chaos;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;

/** A system of the game's own, which gives the gremlin a turn in each phase. */
final class Bystander extends AiSystem {
    private final Gremlin gremlin;

    Bystander(Gremlin gremlin) {
        super("bystander");
        this.gremlin = gremlin;
    }

    @Override
    protected void sense() {
        gremlin.visit(Callback.SYSTEM_PHASE, null);
    }

    @Override
    protected void settle() {
        gremlin.visit(Callback.SYSTEM_PHASE, null);
    }

    @Override
    protected void move() {
        gremlin.visit(Callback.SYSTEM_PHASE, null);
    }

    @Override
    protected void strike() {
        gremlin.visit(Callback.SYSTEM_PHASE, null);
    }

    @Override
    protected void actorRemoved(AiActor actor) {
        gremlin.visit(Callback.SYSTEM_NOTICE, actor);
    }

    @Override
    protected void agentEnded(Agent<?> agent) {
        gremlin.visit(Callback.SYSTEM_NOTICE, agent.actor());
    }

    @Override
    protected void agentTransferred(Agent<?> agent) {
        gremlin.visit(Callback.SYSTEM_NOTICE, agent.actor());
    }
}
