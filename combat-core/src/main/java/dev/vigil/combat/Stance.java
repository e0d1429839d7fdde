package dev.vigil.combat;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;

/** How an attacker moved and turned through one update. */
final class Stance {
    final Trail trail = new Trail();
    /** At the end of the update. */
    double yaw;
    /** In the update, by the shorter way. */
    double turned;

    private final Vec facing = new Vec();

    void begin(AiActor actor, Axes axes) {
        trail.begin(actor);
        yaw = axes.yaw(actor.facing(facing));
        turned = 0;
    }

    void advance(Combatant fighter, Axes axes, double dt) {
        double next = axes.yaw(fighter.actor.facing(facing));
        turned = trail.advance(fighter.actor, fighter.kind.radius, dt) ? Axes.shortest(next - yaw) : 0;
        yaw = next;
    }

    double yawAt(double moment) {
        return yaw - turned * (1 - moment);
    }

    void save(SnapshotWriter out) {
        trail.save(out);
        out.writeDouble(yaw);
    }

    void load(SnapshotReader in) {
        trail.load(in);
        yaw = in.readDouble();
        in.require(Math.abs(yaw) <= Math.PI, "facing");
    }
}
