package dev.vigil.combat.internal.spec;

import dev.vigil.agent.Vec;
import dev.vigil.combat.Collider;

/** The settings of a {@link Collider}. */
public final class ColliderSpec {
    public final String socket;
    public final double radius;
    public final double halfHeight;
    public final Vec offset = new Vec();
    public final Vec axis = new Vec(1, 0, 0);
    /** Zero if not set. */
    public final Vec normal = new Vec();

    public ColliderSpec(String socket, double radius, double halfHeight) {
        this.socket = socket;
        this.radius = radius;
        this.halfHeight = halfHeight;
    }

    public ColliderSpec copy() {
        ColliderSpec copy = new ColliderSpec(socket, radius, halfHeight);
        copy.offset.set(offset);
        copy.axis.set(axis);
        copy.normal.set(normal);
        return copy;
    }

    Object[] settings() {
        return new Object[] {socket, radius, halfHeight, offset, axis, normal};
    }
}
