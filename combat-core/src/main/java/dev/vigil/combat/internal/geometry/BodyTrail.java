package dev.vigil.combat.internal.geometry;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;

/** How an actor moved through one update. Moments within the update are fractions from 0 to 1. */
public final class BodyTrail {
    /** A body that goes more than so many of its radii a second has been put there, and swept nothing on its way. */
    private static final double TELEPORT_SPEED = 250;

    public final Vec from = new Vec();
    public final Vec to = new Vec();
    public double stride;
    /** Whether {@link #to} is where the actor was when the last update ended. */
    public boolean known;

    /** The furthest that a body can sweep in so many seconds. */
    public static double longestStride(double radius, double dt) {
        return TELEPORT_SPEED * radius * dt;
    }

    void begin(AiActor actor) {
        from.set(actor.position(to));
        stride = 0;
        known = actor.isPlaced();
    }

    /** Returns false if the actor jumped, or its last place was not known. */
    public boolean advance(AiActor actor, double radius, double dt) {
        from.set(to);
        stride = from.distanceTo(actor.position(to));
        if (!known || !actor.isPlaced() || stride > longestStride(radius, dt)) {
            begin(actor);
            return false;
        }
        return true;
    }

    public Vec at(double moment, Vec out) {
        return out.set(
                from.x + (to.x - from.x) * moment,
                from.y + (to.y - from.y) * moment,
                from.z + (to.z - from.z) * moment);
    }

    void save(SnapshotWriter out) {
        out.writeBoolean(known);
        if (known) {
            out.writeVec(to);
        }
    }

    void load(SnapshotReader in) {
        known = in.readBoolean();
        in.require(!known || in.readVec(to).isFinite(), "position");
        from.set(to);
    }
}
