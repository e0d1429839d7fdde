package dev.vigil.perception.internal.sight;

import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.space.SlotList;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.sense.AttitudeMask;
import dev.vigil.perception.internal.shape.Cone;
import java.util.Objects;

/** Finds whom an eye may see: in the world's index, or in a {@link ViewGrid} when that pays. */
final class TargetSearch {
    /** A grid pays once there is one look for so many actors. */
    private static final int ACTORS_PER_LOOK = 6;

    /** A grid is let go after so many updates without use, as when everyone looked before level of detail set in. */
    private static final int KEPT_FOR = 60;

    private final MemoryStore store;
    private final PoseTable poses;
    private final AppearanceTable appearances;
    private final WantedSides wanted;
    private final SlotList near = new SlotList();
    private ViewGrid grid;
    private boolean hasGrid;
    private int idleUpdates;

    // The bits of a positive double rise with its logarithm, so their mean is one that a huge range hardly moves.
    private double sumOfRangeBits;
    private int looks;

    TargetSearch(MemoryStore store, AppearanceTable appearances) {
        this.store = store;
        this.appearances = appearances;
        poses = store.poses;
        wanted = new WantedSides(store.memories);
        grid = new ViewGrid(store);
    }

    void beginUpdate() {
        wanted.clear();
        sumOfRangeBits = 0;
        looks = 0;
    }

    /** An observer is going to look in this update. */
    void expect(int row, SightSettings sight) {
        wanted.add(row, poses.side(store.memories.slot(row)), sight.attitudes);
        sumOfRangeBits += (double) Double.doubleToRawLongBits(sight.cone.range);
        looks++;
    }

    /** {@code needsHistory} says whether one of them has plain sight, whose memory follows the poses that the grid reads */
    void prepare(boolean needsHistory) {
        hasGrid = needsHistory || (looks > 0 && looks >= poses.limit() / ACTORS_PER_LOOK);
        if (hasGrid) {
            grid.build(wanted, Double.longBitsToDouble((long) (sumOfRangeBits / Math.max(1, looks))), needsHistory);
            idleUpdates = 0;
        } else if (!grid.isEmpty() && ++idleUpdates == KEPT_FOR) {
            compact();
        }
    }

    /** Whether {@link #find} gives only what is in range and in view. It always gives all of that. */
    boolean isExact() {
        return !appearances.hasSilhouettes();
    }

    /** Gives the targets that an eye detects by attitude and may see, in no order that a result may depend on. */
    void find(Eye eye, SightSettings sight, IntList out) {
        findUsual(eye, sight, out);
        IntList outsized = appearances.outsized();
        for (int i = 0; i < outsized.size; i++) {
            int target = outsized.items[i];
            if (mayShow(target, eye, sight) && !out.contains(target)) {
                out.add(target);
            }
        }
    }

    private boolean mayShow(int target, Eye eye, SightSettings sight) {
        int slot = store.targets.slot(target);
        if (store.targets.isRemoved(target) || !eye.detects(sight, slot) || !poses.isPlaced(slot)) {
            return false;
        }
        double du = poses.u(slot) - eye.base.x;
        double dv = poses.v(slot) - eye.base.y;
        double reach = reach(sight, Objects.requireNonNull(appearances.silhouette(target)).reach);
        return du * du + dv * dv <= reach * reach;
    }

    private void findUsual(Eye eye, SightSettings sight, IntList out) {
        if (!hasGrid) {
            findInIndex(eye, sight, out);
            return;
        }

        if (isExact()) {
            grid.findInCone(eye, sight.cone, out);
        } else {
            grid.findWithin(eye, reach(sight), out);
        }
        if (sight.attitudes != AttitudeMask.ALL) {
            int kept = 0;
            for (int i = 0; i < out.size; i++) {
                out.items[kept] = out.items[i];
                kept += eye.detects(sight, store.targets.slot(out.items[i])) ? 1 : 0;
            }
            out.size = kept;
        }
    }

    private double reach(SightSettings sight) {
        return isExact() ? Cone.padded(sight.cone.range) : reach(sight, appearances.usualReach());
    }

    private static double reach(SightSettings sight, double silhouette) {
        return Cone.padded(sight.cone.range + silhouette + Math.abs(sight.eye.height()));
    }

    private void findInIndex(Eye eye, SightSettings sight, IntList out) {
        poses.index().findCenters(eye.base.x, eye.base.y, Math.min(reach(sight), Double.MAX_VALUE), near);
        out.clear();
        for (int i = 0; i < near.size(); i++) {
            int slot = near.get(i);
            if (eye.detects(sight, slot) && (!isExact() || isInAngle(eye, sight.cone, slot))) {
                out.add(store.targets.ofSlot(slot));
            }
        }
    }

    private boolean isInAngle(Eye eye, Cone cone, int slot) {
        double du = poses.u(slot) - eye.base.x;
        double dv = poses.v(slot) - eye.base.y;
        double dh = poses.height(slot) - eye.base.z;
        return cone.margin(du * eye.facing.x + dv * eye.facing.y + dh * eye.facing.z, du * du + dv * dv + dh * dh) >= 0;
    }

    void compact() {
        grid = new ViewGrid(store);
    }
}
