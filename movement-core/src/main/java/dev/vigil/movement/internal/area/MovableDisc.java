package dev.vigil.movement.internal.area;

import dev.vigil.movement.Area;
import dev.vigil.movement.internal.util.GroundMath;

/** A round area that is given a new shape for each request. */
public final class MovableDisc implements Area {
    private double centerU;
    private double centerV;
    private double radius;

    public void set(double u, double v, double size) {
        centerU = u;
        centerV = v;
        radius = size;
    }

    @Override
    public double distanceTo(double u, double v) {
        return GroundMath.length(u - centerU, v - centerV) - radius;
    }
}
