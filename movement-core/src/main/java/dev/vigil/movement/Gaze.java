package dev.vigil.movement;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Pose;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.internal.util.GroundMath;
import dev.vigil.movement.internal.util.SnapshotValues;
import org.jspecify.annotations.Nullable;

/** The looking half of a {@link Trip}. */
final class Gaze {
    enum Mode {
        NONE,
        DIRECTION,
        POINT,
        ACTOR,
        SWEEP
    }

    Mode mode = Mode.NONE;

    @Nullable
    AiActor target;

    /** The direction to hold, the point to face, or the middle of the sweep, as {@code u} and {@code v}. */
    private final Vec direction = new Vec();

    private double halfArc;
    private double duration;
    private double elapsed;
    private int sweeps;
    private boolean done;

    void clear() {
        set(Mode.NONE, 0, 0, null);
    }

    /** Holds a direction or a point. */
    void hold(Mode what, double u, double v) {
        if (mode != what || u != direction.x || v != direction.y) {
            set(what, u, v, null);
        }
    }

    void watch(AiActor actor) {
        if (actor != target) {
            set(Mode.ACTOR, 0, 0, actor);
        }
    }

    void sweep(double u, double v, double halfArc, double duration, int sweeps) {
        set(Mode.SWEEP, u, v, null);
        this.halfArc = halfArc;
        this.duration = duration;
        this.sweeps = sweeps;
    }

    private void set(Mode mode, double u, double v, @Nullable AiActor target) {
        this.mode = mode;
        this.target = target;
        direction.set(u, v);
        halfArc = 0;
        duration = 0;
        elapsed = 0;
        sweeps = 0;
        done = false;
    }

    boolean isDone() {
        return done || mode == Mode.NONE;
    }

    /** Turns the pose for one update. */
    void turn(Walker walker, Pose pose, double dt) {
        Space space = walker.space;
        Vec spot = walker.system.spot;
        double u = direction.x;
        double v = direction.y;
        if (target != null && walker.agent.locate(target, spot) && spot.isFinite()) {
            u = space.u(spot) - space.u(pose.position);
            v = space.v(spot) - space.v(pose.position);
        } else if (mode == Mode.POINT) {
            u -= space.u(pose.position);
            v -= space.v(pose.position);
        } else if (mode == Mode.SWEEP) {
            elapsed = Math.min(duration, elapsed + dt);
            GroundMath.rotate(space, u, v, halfArc * swing(elapsed / duration * sweeps % 1), spot);
            u = space.u(spot);
            v = space.v(spot);
        }
        done = GroundMath.turn(space, pose.facing, u, v, walker.walk.turnRateRadians * dt) && elapsed == duration;
    }

    /** From 0 up to 1, down to -1 and back, at an even rate, as the phase goes from 0 to 1. */
    private static double swing(double phase) {
        return phase < 0.25 ? 4 * phase : phase < 0.75 ? 2 - 4 * phase : 4 * phase - 4;
    }

    void save(SnapshotWriter out) {
        out.writeEnum(mode);
        out.writeActor(target);
        out.writeVec(direction);
        out.writeDouble(halfArc);
        out.writeDouble(duration);
        out.writeDouble(elapsed);
        out.writeInt(sweeps);
        out.writeBoolean(done);
    }

    void load(SnapshotReader in) {
        mode = in.readEnum(Mode.values());
        target = in.readActor();
        SnapshotValues.point(in, direction);
        halfArc = SnapshotValues.amount(in, "arc");
        duration = SnapshotValues.amount(in, "duration");
        elapsed = SnapshotValues.amount(in, "time swept");
        sweeps = in.readInt();
        done = in.readBoolean();
        in.require((mode == Mode.ACTOR) == (target != null) && (mode == Mode.SWEEP) == (duration > 0), "gaze");
        in.require(halfArc <= Math.PI && elapsed <= duration && sweeps >= 0, "sweep");
    }
}
