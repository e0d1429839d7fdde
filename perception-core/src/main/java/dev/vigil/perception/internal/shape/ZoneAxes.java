package dev.vigil.perception.internal.shape;

import dev.vigil.agent.Vec;

/** The axes in which zones are given: along a facing, level beside it, and above both. All in ground coordinates. */
public final class ZoneAxes {
    public final Vec forward = new Vec();
    public final Vec side = new Vec();
    public final Vec up = new Vec();

    public ZoneAxes() {}

    public void turnTo(Vec facing) {
        double level = Math.sqrt(facing.x * facing.x + facing.y * facing.y);
        double u = level == 0 ? 1 : facing.x / level;
        double v = level == 0 ? 0 : facing.y / level;
        forward.set(facing);
        side.set(-v, u, 0);
        up.set(-facing.z * u, -facing.z * v, level);
    }
}
