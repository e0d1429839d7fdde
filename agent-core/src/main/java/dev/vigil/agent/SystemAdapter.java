package dev.vigil.agent;

import dev.vigil.agent.internal.world.SystemHooks;
import java.util.function.ObjLongConsumer;

/** Opens a system's hooks to the world. */
record SystemAdapter(AiSystem system) implements SystemHooks {
    SystemAdapter {
        if (system.world != null) {
            throw new IllegalArgumentException(
                    "system '" + system.name + "' belongs to another world: make a new one for each world");
        }
    }

    @Override
    public String name() {
        return system.name;
    }

    @Override
    public void sense() {
        system.sense();
    }

    @Override
    public void settle() {
        system.settle();
    }

    @Override
    public void move() {
        system.move();
    }

    @Override
    public void strike() {
        system.strike();
    }

    @Override
    public void restored() {
        system.restored();
    }

    @Override
    public void compact() {
        system.compact();
    }

    @Override
    public void clear() {
        system.clear();
    }

    @Override
    public void actorRemoving(AiActor actor) {
        system.actorRemoving(actor);
    }

    @Override
    public void actorRemoved(AiActor actor) {
        system.actorRemoved(actor);
    }

    @Override
    public void agentEnded(Agent<?> agent) {
        system.agentEnded(agent);
    }

    @Override
    public void agentTransferred(Agent<?> agent) {
        system.agentTransferred(agent);
    }

    @Override
    public void tagChanged(AiActor actor, GameTag tag) {
        system.tagChanged(actor, tag);
    }

    @Override
    public void factionChanged(AiActor actor) {
        system.factionChanged(actor);
    }

    @Override
    public void attitudesChanged() {
        system.attitudesChanged();
    }

    @Override
    public void draw(DebugDraw draw) {
        system.draw(draw);
    }

    @Override
    public void count(ObjLongConsumer<String> out) {
        system.count(out);
    }

    @Override
    public void declareSetup(SystemSetup setup) {
        system.declareSetup(setup);
    }

    @Override
    public void save(SnapshotWriter out) {
        system.save(out);
    }

    @Override
    public Runnable load(SnapshotReader in) {
        return system.load(in);
    }

    @Override
    public void explain(Agent<?> agent, Explanation out) {
        system.explain(agent, out);
    }
}
