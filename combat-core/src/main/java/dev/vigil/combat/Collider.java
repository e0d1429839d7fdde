package dev.vigil.combat;

import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.internal.geometry.Rotation;
import dev.vigil.combat.internal.spec.ColliderSpec;

/**
 * A capsule that moves with a socket of the game's skeleton. It is immutable: each setting returns a copy. Offsets and
 * directions are in the socket's own axes, and lengths in the game's units.
 */
public final class Collider {
    final ColliderSpec spec;

    private Collider(ColliderSpec spec) {
        this.spec = spec;
    }

    /**
     * A capsule centered on a socket, lying along the socket's X axis.
     *
     * @param halfHeight from the middle to the center of either cap; 0 makes a ball
     */
    public static Collider capsule(String socket, double radius, double halfHeight) {
        return new Collider(new ColliderSpec(
                Require.name("a socket's name", socket),
                Require.notNegative("a collider's radius", radius),
                Require.notNegative("a collider's half-height", halfHeight)));
    }

    /** Moves its middle away from the socket. */
    public Collider offset(double x, double y, double z) {
        Collider copy = copy();
        Require.finite("a collider's offset", copy.spec.offset.set(x, y, z).length());
        return copy;
    }

    /** Turns it about its middle, by a quaternion of any length but 0. */
    public Collider rotation(double x, double y, double z, double w) {
        Rotation rotation = new Rotation().set(x, y, z, w);
        Require.positive("the length of a collider's rotation", rotation.length());
        Collider copy = copy();
        rotation.normalize().turn(copy.spec.axis.set(1, 0, 0));
        return copy;
    }

    /**
     * Sets the attack normal: the way that its hits travel, which decides blocks and knockback. Without one they travel
     * along the ground from the attacker to the victim.
     */
    public Collider normal(double x, double y, double z) {
        Collider copy = copy();
        Require.positive(
                "the length of an attack normal", copy.spec.normal.set(x, y, z).length());
        copy.spec.normal.normalize();
        return copy;
    }

    private Collider copy() {
        return new Collider(spec.copy());
    }
}
