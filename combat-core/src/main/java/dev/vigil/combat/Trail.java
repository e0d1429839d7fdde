package dev.vigil.combat;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;

/** How an actor moved through one update. Moments within the update are fractions from 0 to 1. */
final class Trail {
    /** A body that goes more than so many of its radii a second has been put there, and swept nothing on its way. */
    private static final double TELEPORT_SPEED = 250;

    final Vec from = new Vec();
    final Vec to = new Vec();
    double stride;
    /** Whether {@link #to} is where the actor was when the last update ended. */
    boolean known;

    void begin(AiActor actor) {
        from.set(actor.position(to));
        stride = 0;
        known = actor.isPlaced();
    }

    /** Returns false if the actor jumped, or its last place was not known. */
    boolean advance(AiActor actor, double radius, double dt) {
        from.set(to);
        stride = from.distanceTo(actor.position(to));
        if (!known || !actor.isPlaced() || stride > TELEPORT_SPEED * radius * dt) {
            begin(actor);
            return false;
        }
        return true;
    }

    Vec at(double moment, Vec out) {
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
