package dev.vigil.movement.internal.state;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.movement.internal.util.GroundMath;
import dev.vigil.movement.internal.util.SnapshotValues;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * What the crowd asks of each body, along the ground, by its row in the {@link WalkerTable}. Avoidance writes it and the
 * movers read it. It stands until avoidance next looks at that body.
 */
public final class SteeringTable {
    /** What the two numbers of a row are. */
    public enum Kind {
        NONE,
        /** For a body that walks: a share of its speed, to add to its heading. */
        SWERVE,
        /** For one that stands: a step to take. */
        STEP,
        /** Nothing, and avoidance is to look at once. */
        OUT_OF_DATE
    }

    private static final Kind[] KINDS = Kind.values();

    private Kind[] kinds = {};
    private double[] offsets = {};

    SteeringTable() {}

    public Kind kind(int walker) {
        return kinds[walker];
    }

    public double u(int walker) {
        return offsets[2 * walker];
    }

    public double v(int walker) {
        return offsets[2 * walker + 1];
    }

    public void set(int walker, Kind kind, double u, double v) {
        kinds[walker] = kind;
        offsets[2 * walker] = u;
        offsets[2 * walker + 1] = v;
    }

    public void clear(int walker) {
        if (kinds[walker] != Kind.NONE) {
            set(walker, Kind.NONE, 0, 0);
        }
    }

    /** What was worked out for one heading is no good for another. */
    public void invalidate(int walker) {
        set(walker, Kind.OUT_OF_DATE, 0, 0);
    }

    void copy(int from, int to) {
        set(to, kinds[from], u(from), v(from));
    }

    void resize(int capacity) {
        kinds = Arrays.copyOf(kinds, capacity);
        offsets = Arrays.copyOf(offsets, 2 * capacity);
    }

    void save(int walker, SnapshotWriter out) {
        SnapshotValues.writeConstant(out, kinds[walker]);
        if (kinds[walker] != Kind.NONE) {
            out.writeDouble(u(walker));
            out.writeDouble(v(walker));
        }
    }

    /** Returns what puts it into a row. Format 1 holds none. */
    IntConsumer load(SnapshotReader in) {
        Kind kind = in.version() < 2 ? Kind.NONE : SnapshotValues.constant(in, KINDS);
        double u = kind == Kind.NONE ? 0 : SnapshotValues.number(in, "swerve");
        double v = kind == Kind.NONE ? 0 : SnapshotValues.number(in, "swerve");
        in.require(kind != Kind.SWERVE || GroundMath.length(u, v) < 1, "swerve");
        return walker -> set(walker, kind, u, v);
    }
}
