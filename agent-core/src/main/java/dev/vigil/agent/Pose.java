package dev.vigil.agent;

/** Where an actor stands and which way it faces. Vigil reuses the object that it hands to a {@link PoseAccess}. */
public final class Pose {
    public final Vec position = new Vec();

    /** A direction of any length. Vigil normalizes it, and takes a zero vector as +X. */
    public final Vec facing = new Vec(1, 0, 0);

    /** At the origin, facing +X. */
    public Pose() {}

    /** Sets a 2D position. */
    public Pose at(double x, double y) {
        return at(x, y, 0);
    }

    public Pose at(double x, double y, double z) {
        position.set(x, y, z);
        return this;
    }

    /** Sets a 2D facing. */
    public Pose facing(double x, double y) {
        return facing(x, y, 0);
    }

    public Pose facing(double x, double y, double z) {
        facing.set(x, y, z);
        return this;
    }

    /** Copies another pose. */
    public Pose set(Pose other) {
        position.set(other.position);
        facing.set(other.facing);
        return this;
    }

    @Override
    public String toString() {
        return position + " facing " + facing;
    }
}
