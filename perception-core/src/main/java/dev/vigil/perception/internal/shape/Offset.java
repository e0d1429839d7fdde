package dev.vigil.perception.internal.shape;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;

/** A point relative to an actor, which turns with it about the vertical axis. */
public record Offset(double forward, double side, double height) {
    public static final Offset NONE = new Offset(0, 0, 0);

    double length() {
        return Math.sqrt(forward * forward + side * side + height * height);
    }

    double flatLength() {
        return Math.sqrt(forward * forward + side * side);
    }

    /** Moves a point along the ground by this offset. Both vectors hold ground coordinates and a height. */
    public void shift(Vec point, Vec facing) {
        if (forward != 0 || side != 0) {
            double level = Math.sqrt(facing.x * facing.x + facing.y * facing.y);
            double u = level == 0 ? 1 : facing.x / level;
            double v = level == 0 ? 0 : facing.y / level;
            point.x += forward * u - side * v;
            point.y += forward * v + side * u;
        }
    }

    public void save(SnapshotWriter out) {
        out.writeVec(new Vec(forward, side, height));
    }

    public static Offset load(SnapshotReader in) {
        Vec read = in.readVec(new Vec());
        in.require(read.isFinite(), "offset");
        return new Offset(read.x, read.y, read.z);
    }
}
