package dev.vigil.combat.internal.fighter;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.space.SlotList;
import dev.vigil.combat.internal.geometry.AttackerMotion;
import dev.vigil.combat.internal.geometry.BodyAxes;
import dev.vigil.combat.internal.geometry.BodyTrail;
import dev.vigil.combat.internal.store.CheckedReads;
import java.util.Arrays;

/**
 * Where each fighter stood and faced when the last update ended, by its slot. With the live poses that gives its trail through the
 * present update, which is worked out only for those near a strike. While nothing can hit, nobody is followed.
 */
public final class TrailTable {
    /** A stride of up to so many times the usual one widens every search. A longer one is looked at apart. */
    private static final double USUAL_STRIDES = 4;

    // The columns of a row. A flat world has no heights.
    private static final int U = 0;
    private static final int V = 1;
    private static final int FACING_U = 2;
    private static final int FACING_V = 3;
    private static final int HEIGHT = 4;

    private static final byte NO_FIGHTER = 0;
    private static final byte UNKNOWN = 1;
    private static final byte KNOWN = 2;

    private final PoseTable poses;
    private final BodyAxes axes;
    private final boolean flat;
    private final int width;
    private final Vec scratch = new Vec();
    private final Vec facing = new Vec();
    private byte[] states = {};
    /** Packed, since all of them are copied in each update. */
    private double[] rows = {};

    private boolean following;

    public TrailTable(PoseTable poses, BodyAxes axes) {
        this.poses = poses;
        this.axes = axes;
        flat = axes.space == Space.XY;
        width = flat ? HEIGHT : HEIGHT + 1;
    }

    void add(int slot) {
        if (slot >= states.length) {
            resize(slot + slot / 4 + 8);
        }
        states[slot] = UNKNOWN;
    }

    void remove(int slot) {
        states[slot] = NO_FIGHTER;
    }

    /** Notes where everyone is, so that the first sweep after a lull knows where they came from. */
    void startFollowing() {
        if (!following) {
            remember();
        }
    }

    public void stopFollowing() {
        following = false;
    }

    /** Makes the present positions the start of the next trails. */
    public void remember() {
        for (int slot = 0; slot < states.length; slot++) {
            if (states[slot] != NO_FIGHTER) {
                boolean placed = poses.isPlaced(slot);
                // The game's reader may have removed the actor.
                states[slot] = states[slot] == NO_FIGHTER ? NO_FIGHTER : placed ? KNOWN : UNKNOWN;
                put(slot, poses.u(slot), poses.v(slot), poses.height(slot));
                putFacing(slot, poses.facingU(slot), poses.facingV(slot));
            }
        }
        following = true;
    }

    private void put(int slot, double u, double v, double height) {
        rows[width * slot + U] = u;
        rows[width * slot + V] = v;
        if (!flat) {
            rows[width * slot + HEIGHT] = height;
        }
    }

    private void putFacing(int slot, double u, double v) {
        rows[width * slot + FACING_U] = u;
        rows[width * slot + FACING_V] = v;
    }

    private boolean isKnown(int slot) {
        return following && states[slot] == KNOWN;
    }

    private Vec lastPosition(int slot, Vec out) {
        int at = width * slot;
        return axes.space.point(rows[at + U], rows[at + V], flat ? 0 : rows[at + HEIGHT], out);
    }

    /** A fighter's trail through an update of {@code dt} seconds. */
    BodyTrail read(FighterState fighter, double dt, BodyTrail out) {
        int slot = poses.slotOf(fighter.actor);
        out.known = isKnown(slot);
        lastPosition(slot, out.to);
        out.advance(fighter.actor, fighter.kind.radius(), dt);
        return out;
    }

    /** Starts an attacker's motion from where the last update left it. */
    void resume(FighterState fighter, AttackerMotion motion) {
        int slot = poses.slotOf(fighter.actor);
        axes.space.point(rows[width * slot + FACING_U], rows[width * slot + FACING_V], 0, facing);
        motion.resume(lastPosition(slot, scratch), facing, isKnown(slot), axes);
    }

    /**
     * Returns a length that no fighter's stride in this update exceeds, but for those few whose slots it puts in {@code
     * fast}. So one fighter's speed does not slow the searches for all others.
     */
    double measureStrides(double dt, SlotList fast) {
        poses.readAll(false);
        fast.clear();
        int count = 0;
        double radii = 0;
        double squares = 0;
        double longest = 0;
        for (int slot = 0; following && slot < states.length; slot++) {
            if (states[slot] == KNOWN) {
                double square = squaredStride(slot, dt);
                count++;
                radii += poses.radius(slot);
                squares += square;
                longest = square > longest ? square : longest;
            }
        }
        double usual = Math.max(radii / count, USUAL_STRIDES * Math.sqrt(squares / count));
        if (count == 0 || longest <= usual * usual) {
            return Math.sqrt(longest);
        }
        for (int slot = 0; slot < states.length; slot++) {
            if (states[slot] == KNOWN && squaredStride(slot, dt) > usual * usual) {
                fast.add(slot);
            }
        }
        return usual;
    }

    /** 0 for a body that was surely teleported. The table's radius is a bound, so this errs toward a stride. */
    double squaredStride(int slot, double dt) {
        double du = poses.u(slot) - rows[width * slot + U];
        double dv = poses.v(slot) - rows[width * slot + V];
        double rise = flat ? 0 : poses.height(slot) - rows[width * slot + HEIGHT];
        double square = du * du + dv * dv + rise * rise;
        double jump = 2 * BodyTrail.longestStride(poses.radius(slot), dt);
        return square > jump * jump ? 0 : square;
    }

    void save(FighterState fighter, SnapshotWriter out) {
        int slot = poses.slotOf(fighter.actor);
        out.writeBoolean(isKnown(slot));
        if (!isKnown(slot)) {
            return;
        }
        out.writeVec(lastPosition(slot, scratch));
        // Nobody else's facing is read before it is noted again.
        boolean withFacing = fighter.use != null && fighter.use.dormant;
        out.writeBoolean(withFacing);
        if (withFacing) {
            out.writeDouble(rows[width * slot + FACING_U]);
            out.writeDouble(rows[width * slot + FACING_V]);
        }
    }

    /** What it returns must run once the fighter is in the roster. */
    Runnable load(FighterState fighter, SnapshotReader in) {
        if (!in.readBoolean()) {
            return () -> {};
        }
        Vec at = CheckedReads.point(in, new Vec());
        boolean withFacing = in.version() > 1 && in.readBoolean();
        double u = withFacing ? in.readDouble() : 1;
        double v = withFacing ? in.readDouble() : 0;
        in.require(Double.isFinite(u + v), "facing");
        return () -> {
            int slot = poses.slotOf(fighter.actor);
            states[slot] = KNOWN;
            put(slot, axes.space.u(at), axes.space.v(at), axes.space.height(at));
            putFacing(slot, u, v);
        };
    }

    public void save(SnapshotWriter out) {
        out.writeBoolean(following);
    }

    public Runnable load(SnapshotReader in) {
        boolean saved = in.readBoolean();
        return () -> following = saved;
    }

    void clear() {
        following = false;
        Arrays.fill(states, NO_FIGHTER);
    }

    void compact() {
        resize(Math.min(states.length, poses.limit()));
    }

    private void resize(int slots) {
        states = Arrays.copyOf(states, slots);
        rows = Arrays.copyOf(rows, width * slots);
    }
}
