package dev.vigil.query;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.Vec;

/** What a query may know of an actor: of a hostile only what its agent does, and of anyone else the truth. */
final class Belief {
    private Belief() {}

    static boolean isHostile(Agent<?> agent, AiActor other) {
        return other != agent.actor() && agent.actor().attitudeTo(other) == Attitude.HOSTILE;
    }

    static boolean locate(Agent<?> agent, AiActor other, Vec out) {
        if (isHostile(agent, other)) {
            return agent.locate(other, out);
        }
        other.position(out);
        return other.isPlaced();
    }
}
