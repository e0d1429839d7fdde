package dev.vigil.query;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import org.jspecify.annotations.Nullable;

/** An agent's hold on a point or an actor. It is in force while it has an owner. */
final class Claim {
    final Vec point = new Vec();
    /** Whether it counts only while its owner is within its spacing. */
    final boolean whileThere;

    double spacing;

    @Nullable
    AiActor actor;

    @Nullable
    Agent<?> owner;

    /** The next in its bucket of {@link Claims}. */
    @Nullable
    Claim next;

    Claim(boolean whileThere) {
        this.whileThere = whileThere;
    }

    /** How far the owner is from a claimed point; infinite if this is not in force, or is on an actor. */
    double distanceToOwner(Vec scratch) {
        return owner == null || actor != null
                ? Double.POSITIVE_INFINITY
                : owner.actor().position(scratch).distanceTo(point);
    }

    void save(SnapshotWriter out) {
        out.writeBoolean(owner != null);
        if (owner != null) {
            out.writeVec(point);
            out.writeActor(actor);
            out.writeDouble(spacing);
        }
    }

    /** Leaves it out of the table, which {@link Claims#add} sees to. */
    void load(SnapshotReader in, Agent<?> agent) {
        if (in.readBoolean()) {
            owner = agent;
            in.require(in.readVec(point).isFinite(), "claimed point");
            actor = in.readActor();
            spacing = in.readDouble();
            in.require(spacing >= 0 && Double.isFinite(spacing), "spacing of a claim");
        }
    }

    @Override
    public String toString() {
        return actor != null ? actor.name() : point.toString();
    }
}
