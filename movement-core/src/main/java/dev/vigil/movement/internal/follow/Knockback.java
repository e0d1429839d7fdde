package dev.vigil.movement.internal.follow;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.movement.internal.util.GroundMath;
import dev.vigil.movement.internal.util.SnapshotValues;
import java.util.Objects;

/** What is left of the pushes on one actor. {@link Knockbacks} reuses it. */
public final class Knockback {
    AiActor actor;

    // The displacement still to come, along the ground.
    double u;
    double v;
    double seconds;
    double radius;

    /** It has some way to go. */
    boolean active;

    /** The game's mover was last told to move, so it is owed a stop. */
    boolean driven;

    Knockback(AiActor actor) {
        this.actor = actor;
    }

    public double distanceLeft() {
        return GroundMath.length(u, v);
    }

    public double secondsLeft() {
        return seconds;
    }

    boolean isOver() {
        return !active && !driven;
    }

    void end() {
        active = false;
        u = 0;
        v = 0;
        seconds = 0;
        radius = 0;
    }

    void save(SnapshotWriter out) {
        out.writeActor(actor);
        out.writeDouble(u);
        out.writeDouble(v);
        out.writeDouble(seconds);
        out.writeDouble(radius);
        out.writeBoolean(active);
        out.writeBoolean(driven);
    }

    static Knockback load(SnapshotReader in) {
        AiActor actor = in.readActor();
        in.require(actor != null, "pushed actor");
        Knockback push = new Knockback(Objects.requireNonNull(actor));
        push.u = SnapshotValues.number(in, "push");
        push.v = SnapshotValues.number(in, "push");
        push.seconds = SnapshotValues.amount(in, "time of a push");
        push.radius = SnapshotValues.amount(in, "radius");
        push.active = in.readBoolean();
        push.driven = in.readBoolean();
        in.require(!push.isOver(), "push");
        return push;
    }
}
