package dev.vigil.movement;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.movement.internal.util.GroundMath;
import dev.vigil.movement.internal.util.SnapshotValues;

/** A round area that a trip moves about. With a radius of 0 there is none. */
final class Disc implements Area {
    private double centerU;
    private double centerV;
    private double radius;

    void set(double u, double v, double size) {
        centerU = size > 0 ? u : 0;
        centerV = size > 0 ? v : 0;
        radius = size;
    }

    void addTo(PathRequest request) {
        if (radius > 0) {
            request.avoid(this);
        }
    }

    @Override
    public double distanceTo(double u, double v) {
        return GroundMath.length(u - centerU, v - centerV) - radius;
    }

    void save(SnapshotWriter out) {
        out.writeDouble(radius);
        if (radius > 0) {
            out.writeDouble(centerU);
            out.writeDouble(centerV);
        }
    }

    void load(SnapshotReader in) {
        radius = SnapshotValues.amount(in, "radius");
        if (radius > 0) {
            centerU = SnapshotValues.number(in, "center");
            centerV = SnapshotValues.number(in, "center");
        }
    }
}
