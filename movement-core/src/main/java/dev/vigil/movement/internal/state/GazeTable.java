package dev.vigil.movement.internal.state;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import dev.vigil.movement.internal.util.SnapshotValues;
import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Which way each trip is to look, by its row in the {@link TripTable}. Orders are given through {@link TripState}. */
public final class GazeTable {
    /** What there is to look at. */
    public enum Mode {
        NONE,
        DIRECTION,
        POINT,
        ACTOR,
        SWEEP
    }

    private static final Mode[] MODES = Mode.values();

    private static final int U = 0;
    private static final int V = 1;
    private static final int HALF_ARC = 2;
    private static final int DURATION = 3;
    private static final int ELAPSED = 4;
    private static final int ROW = 5;

    public final TargetColumn targets;

    private final PackedRows rows;
    private Mode[] modes = {};

    private int[] sweeps = {};
    private boolean[] done = {};

    GazeTable(AiWorld world) {
        targets = new TargetColumn(world);
        rows = new PackedRows(ROW, world.space());
    }

    public Mode mode(int trip) {
        return modes[trip];
    }

    /** Of the direction to hold, the point to face, or the middle of the sweep. */
    public double u(int trip) {
        return rows.get(trip, U);
    }

    public double v(int trip) {
        return rows.get(trip, V);
    }

    /** Whether the turn or sweep is complete, or there is none. */
    public boolean isDone(int trip) {
        return done[trip] || modes[trip] == Mode.NONE;
    }

    public void setDone(int trip, boolean isDone) {
        done[trip] = isDone;
    }

    /** Lets time pass in a sweep, and returns its angle from the middle, in radians. */
    public double advanceSweep(int trip, double dt) {
        double duration = rows.get(trip, DURATION);
        double elapsed = Math.min(duration, rows.get(trip, ELAPSED) + dt);
        rows.set(trip, ELAPSED, elapsed);
        return rows.get(trip, HALF_ARC) * swing(elapsed / duration * sweeps[trip] % 1);
    }

    public boolean isInMidSweep(int trip) {
        return modes[trip] == Mode.SWEEP && rows.get(trip, ELAPSED) < rows.get(trip, DURATION);
    }

    /** From 0 up to 1, down to -1 and back, at an even rate, as the phase goes from 0 to 1. */
    private static double swing(double phase) {
        return phase < 0.25 ? 4 * phase : phase < 0.75 ? 2 - 4 * phase : 4 * phase - 4;
    }

    void set(int trip, Mode mode, double u, double v, @Nullable AiActor target) {
        modes[trip] = mode;
        targets.set(trip, target);
        done[trip] = false;
        rows.set(trip, U, u);
        rows.set(trip, V, v);
    }

    void clear(int trip) {
        set(trip, Mode.NONE, 0, 0, null);
    }

    void setSweep(int trip, double halfArc, double duration, double elapsed, int count) {
        rows.set(trip, HALF_ARC, halfArc);
        rows.set(trip, DURATION, duration);
        rows.set(trip, ELAPSED, elapsed);
        sweeps[trip] = count;
    }

    void copy(int from, int to) {
        rows.copy(from, to);
        modes[to] = modes[from];
        targets.copy(from, to);
        sweeps[to] = sweeps[from];
        done[to] = done[from];
    }

    void resize(int capacity) {
        rows.resize(capacity);
        modes = Arrays.copyOf(modes, capacity);
        targets.resize(capacity);
        sweeps = Arrays.copyOf(sweeps, capacity);
        done = Arrays.copyOf(done, capacity);
    }

    void save(int trip, SnapshotWriter out) {
        Mode mode = modes[trip];
        SnapshotValues.writeConstant(out, mode);
        if (mode == Mode.NONE) {
            return;
        }
        if (mode == Mode.ACTOR) {
            out.writeActor(targets.get(trip));
        } else {
            out.writeDouble(u(trip));
            out.writeDouble(v(trip));
        }
        if (mode == Mode.SWEEP) {
            out.writeDouble(rows.get(trip, HALF_ARC));
            out.writeDouble(rows.get(trip, DURATION));
            out.writeDouble(rows.get(trip, ELAPSED));
            out.writeInt(sweeps[trip]);
        }
        out.writeBoolean(done[trip]);
    }

    /** Returns what puts it into a row. Format 1 holds every value, whatever the mode. */
    IntConsumer load(SnapshotReader in) {
        boolean all = in.version() < 2;
        Mode mode = SnapshotValues.constant(in, MODES);
        if (mode == Mode.NONE && !all) {
            return this::clear;
        }
        AiActor target = all || mode == Mode.ACTOR ? in.readActor() : null;
        Vec aim = new Vec();
        if (all) {
            SnapshotValues.point(in, aim);
        } else if (mode != Mode.ACTOR) {
            aim.set(SnapshotValues.number(in, "gaze"), SnapshotValues.number(in, "gaze"));
        }
        boolean hasSweep = all || mode == Mode.SWEEP;
        double halfArc = hasSweep ? SnapshotValues.amount(in, "arc") : 0;
        double duration = hasSweep ? SnapshotValues.amount(in, "duration") : 0;
        double elapsed = hasSweep ? SnapshotValues.amount(in, "time swept") : 0;
        int count = hasSweep ? in.readInt() : 0;
        boolean isDone = in.readBoolean();
        in.require((mode == Mode.ACTOR) == (target != null) && (mode == Mode.SWEEP) == (duration > 0), "gaze");
        in.require(halfArc <= Math.PI && elapsed <= duration && count >= 0, "sweep");
        return trip -> {
            set(trip, mode, aim.x, aim.y, target);
            setSweep(trip, halfArc, duration, elapsed, count);
            done[trip] = isDone;
        };
    }
}
