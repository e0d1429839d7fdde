package dev.vigil.perception.internal.sight;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.perception.Loss;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.shape.Offset;
import dev.vigil.perception.internal.shape.SightPoints;
import org.jspecify.annotations.Nullable;

/** The exact tests of whether one observer sees one target. It is aimed anew for each observer. */
final class Eye {
    /** In ground coordinates, and not yet raised by the eye height. */
    final Vec base = new Vec();

    final Vec facing = new Vec();

    /** From the eye to the point that it last {@linkplain #focus focused} on, in ground coordinates. */
    final Vec toPoint = new Vec();

    /** How many it has cast in this update. */
    int rays;

    private final MemoryStore store;
    private final PoseTable poses;
    private final AppearanceTable appearances;
    private final Occlusion occlusion;
    private final Space space;
    private final Sightline line = new Sightline();
    private final Vec point = new Vec();
    private final Vec targetFacing = new Vec();
    private final Vec from = new Vec();
    private final Vec to = new Vec();
    private int observer;
    private double aboveEye;

    Eye(MemoryStore store, AppearanceTable appearances, Occlusion occlusion) {
        this.store = store;
        this.appearances = appearances;
        this.occlusion = occlusion;
        poses = store.poses;
        space = store.world.space();
    }

    /** The observer's pose has been read in this update. */
    void aim(int row, SightSettings sight) {
        observer = row;
        int slot = store.memories.slot(row);
        sight.eye.shift(position(slot, base), facing(slot, facing));
    }

    private Vec position(int slot, Vec out) {
        return out.set(poses.u(slot), poses.v(slot), poses.height(slot));
    }

    private Vec facing(int slot, Vec out) {
        return out.set(poses.facingU(slot), poses.facingV(slot), poses.facingUp(slot));
    }

    @SuppressWarnings("ReferenceEquality")
    boolean castsRays(SightSettings sight) {
        return sight.occludable && occlusion != Occlusion.NONE;
    }

    boolean detects(SightSettings sight, int slot) {
        return store.memories.admits(observer, sight.attitudes, poses.side(slot));
    }

    /** Why the observer cannot see a target wherever it stands, or null. */
    @Nullable
    Loss rulesOut(SightSettings sight, int target) {
        int slot = store.targets.slot(target);
        if (!detects(sight, slot)) {
            return Loss.IGNORED;
        }
        if (poses.isPlaced(slot)) {
            return null;
        }
        return poses.isRemoved(slot) ? Loss.REMOVED : Loss.HIDDEN;
    }

    int pointCount(int target) {
        SightPoints silhouette = appearances.silhouette(target);
        return silhouette == null ? 1 : silhouette.count();
    }

    /** Turns to one of a target's points, and returns the square of its distance. */
    double focus(SightSettings sight, int target, int index) {
        int slot = store.targets.slot(target);
        position(slot, point);
        aboveEye = 0;
        SightPoints silhouette = appearances.silhouette(target);
        if (silhouette != null) {
            Offset offset = silhouette.get(index);
            offset.shift(point, facing(slot, targetFacing));
            aboveEye = space == Space.XY ? 0 : offset.height() - sight.eye.height();
        }
        toPoint.set(point.x - base.x, point.y - base.y, point.z - base.z + aboveEye);
        return toPoint.dot(toPoint);
    }

    boolean isFooled(SightSettings sight, int target, double distanceSquared) {
        return sight.acuity.isFooled(appearances.concealment(target), distanceSquared);
    }

    /** Why a plain cone does not see the target, or null if it does. */
    @Nullable
    Loss test(SightSettings sight, int target, double rangeSquared) {
        Loss reason = Loss.OUT_OF_RANGE;
        for (int i = 0, count = pointCount(target); i < count; i++) {
            double squared = focus(sight, target, i);
            if (squared > rangeSquared) {
                continue;
            }
            if (sight.cone.margin(toPoint.dot(facing), squared) < 0) {
                reason = further(reason, Loss.OUT_OF_VIEW);
            } else if (isFooled(sight, target, squared)) {
                reason = further(reason, Loss.HIDDEN);
            } else if (castsRays(sight) && isBlocked(sight, target)) {
                reason = Loss.OCCLUDED;
            } else {
                return null;
            }
        }
        return reason;
    }

    /** Of several points, the one that got furthest through the tests gives the reason. */
    static Loss further(Loss reason, Loss next) {
        return reason == Loss.OCCLUDED || reason == Loss.HIDDEN ? reason : next;
    }

    /** Casts a ray at the point in focus, unless that is the eye itself. */
    boolean isBlocked(SightSettings sight, int target) {
        double height = sight.eye.height();
        space.point(base.x, base.y, base.z + height, from);
        space.point(point.x, point.y, point.z + height + aboveEye, to);
        double dx = to.x - from.x;
        double dy = to.y - from.y;
        double dz = to.z - from.z;
        if (dx * dx + dy * dy + dz * dz == 0) {
            return false;
        }
        rays++;
        AiActor viewer = poses.actor(store.memories.slot(observer));
        return occlusion.blocks(line.set(from, to, viewer, store.targets.actor(target)));
    }
}
