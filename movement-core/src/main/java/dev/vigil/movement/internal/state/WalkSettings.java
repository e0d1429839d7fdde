package dev.vigil.movement.internal.state;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.movement.Walk;

/**
 * The numbers of a {@link Walk}.
 *
 * @param turnRate in radians a second; infinite to turn at once
 * @param patience the seconds without headway after which a move fails
 */
public record WalkSettings(double speed, double radius, double turnRate, double patience) {
    public WalkSettings {
        Require.positive("speed", speed);
        Require.notNegative("radius", radius);
        Require.positive("stuckAfter", patience);
    }

    void save(SnapshotWriter out) {
        out.writeDouble(speed);
        out.writeDouble(radius);
        out.writeDouble(turnRate);
        out.writeDouble(patience);
    }

    static WalkSettings load(SnapshotReader in) {
        WalkSettings walk = new WalkSettings(in.readDouble(), in.readDouble(), in.readDouble(), in.readDouble());
        in.require(walk.turnRate > 0, "turn rate");
        return walk;
    }
}
