package dev.vigil.query.internal.claim;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import org.jspecify.annotations.Nullable;

/** An agent's hold on a point or an actor. It is in force while it has an owner. */
public final class SpotClaim {
    private static final int COLOR = 0xC040C0FF;

    public final Vec point = new Vec();
    /** Whether it counts only while its owner is within its spacing. */
    final boolean whileThere;

    public double spacing;

    @Nullable
    AiActor actor;

    public @Nullable Agent<?> owner;

    /** The next in its bucket of {@link SpotClaims}. */
    @Nullable
    SpotClaim next;

    public SpotClaim(boolean whileThere) {
        this.whileThere = whileThere;
    }

    /** How far the owner is from a claimed point; infinite if this is not in force, or is on an actor. */
    public double distanceToOwner(Vec scratch) {
        return owner == null || actor != null
                ? Double.POSITIVE_INFINITY
                : owner.actor().position(scratch).distanceTo(point);
    }

    public void draw(DebugDraw draw) {
        if (owner != null && draw.layer("claims", owner.actor())) {
            draw.line(owner.actor().position(new Vec()), new Vec().set(point), COLOR);
            if (actor == null) {
                draw.circle(new Vec().set(point), spacing, COLOR);
            }
        }
    }

    public void save(SnapshotWriter out) {
        out.writeBoolean(owner != null);
        if (owner != null) {
            out.writeVec(point);
            out.writeActor(actor);
            out.writeDouble(spacing);
        }
    }

    /** Leaves it out of the table, which {@link SpotClaims#add} sees to. */
    public void load(SnapshotReader in, Agent<?> agent) {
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
