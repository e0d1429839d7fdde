package dev.vigil.agent.internal.world;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.SystemSetup;
import dev.vigil.agent.internal.debug.Inspector;
import java.util.function.ObjLongConsumer;

/** The protected hooks of one {@link AiSystem}, for the world to call. */
public interface SystemHooks extends Inspector.Topic {
    AiSystem system();

    void sense();

    void settle();

    void move();

    void strike();

    void restored();

    void compact();

    void clear();

    void actorRemoving(AiActor actor);

    void actorRemoved(AiActor actor);

    void agentEnded(Agent<?> agent);

    void agentTransferred(Agent<?> agent);

    void tagChanged(AiActor actor, GameTag tag);

    void factionChanged(AiActor actor);

    void attitudesChanged();

    void draw(DebugDraw draw);

    void count(ObjLongConsumer<String> out);

    void declareSetup(SystemSetup setup);

    void save(SnapshotWriter out);

    Runnable load(SnapshotReader in);
}
