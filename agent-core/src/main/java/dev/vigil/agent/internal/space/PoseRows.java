package dev.vigil.agent.internal.space;

import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import java.util.Arrays;

/** The numbers of a {@link PoseTable}: the last finite pose of each slot as it stands, and its size. */
public abstract class PoseRows {
    // One row of numbers fills a cache line.
    static final int ROW = 8;

    static final int X = 0;

    static final int Y = 1;

    static final int Z = 2;

    static final int FACING = 3;

    static final int RADIUS = 6;

    /** In 2D, the Z of a pawn that Vigil may move. It is only ever handed back to that pawn. */
    static final int LAYER = 7;

    final boolean flat;

    final int groundV;

    // Made when a pose is first needed, which in a world of pure decisions is never.
    double[] rows = {};

    PoseRows(Space space) {
        flat = space == Space.XY;
        groundV = space == Space.Y_UP ? Z : Y;
    }

    public double x(int slot) {
        return rows[ROW * slot + X];
    }

    public double y(int slot) {
        return rows[ROW * slot + Y];
    }

    public double z(int slot) {
        return rows[ROW * slot + Z];
    }

    /** The first ground coordinate. */
    public double u(int slot) {
        return rows[ROW * slot + X];
    }

    /** The second ground coordinate. */
    public double v(int slot) {
        return rows[ROW * slot + groundV];
    }

    /** Above the ground plane; 0 in 2D. */
    public double height(int slot) {
        return rows[ROW * slot + Y + Z - groundV];
    }

    public double facingU(int slot) {
        return rows[ROW * slot + FACING + X];
    }

    public double facingV(int slot) {
        return rows[ROW * slot + FACING + groundV];
    }

    public double facingUp(int slot) {
        return rows[ROW * slot + FACING + Y + Z - groundV];
    }

    public Vec position(int slot, Vec out) {
        int at = ROW * slot;
        return out.set(rows[at + X], rows[at + Y], rows[at + Z]);
    }

    public Vec facing(int slot, Vec out) {
        int at = ROW * slot + FACING;
        return out.set(rows[at + X], rows[at + Y], rows[at + Z]);
    }

    /** A bound on the body, for {@link ActorIndex#findBodies}; 0 for an actor that has none. */
    public double radius(int slot) {
        return ROW * slot < rows.length ? rows[ROW * slot + RADIUS] : 0;
    }

    /** The last finite pose, with the pawn's own layer. */
    public Pose lastPose(int slot, Pose out) {
        return ROW * slot < rows.length ? copyRow(slot, out) : out.at(0, 0, 0).facing(1, 0, 0);
    }

    Pose copyRow(int slot, Pose out) {
        int at = ROW * slot;
        out.position.set(rows[at + X], rows[at + Y], rows[at + (flat ? LAYER : Z)]);
        facing(slot, out.facing);
        return out;
    }

    /** To the bit, so that the sign of a zero does not depend on earlier reads. */
    boolean faces(int slot, Vec facing) {
        int at = ROW * slot + FACING;
        return ((bits(facing.x) ^ bits(rows[at + X]))
                        | (bits(facing.y) ^ bits(rows[at + Y]))
                        | (bits(facing.z) ^ bits(rows[at + Z])))
                == 0;
    }

    private static long bits(double value) {
        return Double.doubleToRawLongBits(value);
    }

    void resetRow(int slot) {
        Arrays.fill(rows, ROW * slot, ROW * (slot + 1), 0);

        rows[ROW * slot + FACING + X] = 1;
    }

    /** Stores a finite direction as one of length 1. */
    void turn(int slot, double x, double y, double z) {
        int at = ROW * slot + FACING;
        double level = x * x + y * y;
        double squared = flat ? level : level + z * z;
        // A facing that is already of length 1 keeps its exact bits, so that writing and reading back changes nothing.
        double scale = Math.abs(squared - 1) < 1e-12 ? 1 : 1 / Math.sqrt(squared);
        rows[at + X] = squared == 0 ? 1 : x * scale;
        rows[at + Y] = squared == 0 ? 0 : y * scale;
        rows[at + Z] = squared == 0 || flat ? 0 : z * scale;
    }

    void growRows(int capacity) {
        int made = rows.length / ROW;
        rows = Arrays.copyOf(rows, ROW * capacity);
        for (int slot = made; slot < capacity; slot++) {
            resetRow(slot);
        }
    }
}
