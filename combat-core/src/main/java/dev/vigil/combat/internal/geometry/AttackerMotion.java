package dev.vigil.combat.internal.geometry;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;

/** How an attacker moved and turned through one update. */
public final class AttackerMotion {
    public final BodyTrail trail = new BodyTrail();
    /** At the end of the update. */
    public double yaw;
    /** In the update, by the shorter way. */
    public double turned;

    private final Vec facing = new Vec();

    public void begin(AiActor actor, BodyAxes axes) {
        trail.begin(actor);
        yaw = axes.yaw(actor.facing(facing));
        turned = 0;
    }

    /** Takes up an attacker that was not followed, from where the last update left it. */
    public void resume(Vec position, Vec lastFacing, boolean known, BodyAxes axes) {
        trail.to.set(position);
        trail.known = known;
        yaw = axes.yaw(lastFacing);
    }

    public void advance(AiActor actor, double radius, BodyAxes axes, double dt) {
        double next = axes.yaw(actor.facing(facing));
        turned = trail.advance(actor, radius, dt) ? BodyAxes.shortest(next - yaw) : 0;
        yaw = next;
    }

    public double yawAt(double moment) {
        return yaw - turned * (1 - moment);
    }

    public void save(SnapshotWriter out) {
        trail.save(out);
        out.writeDouble(yaw);
    }

    public void load(SnapshotReader in) {
        trail.load(in);
        yaw = in.readDouble();
        in.require(Math.abs(yaw) <= Math.PI, "facing");
    }
}
