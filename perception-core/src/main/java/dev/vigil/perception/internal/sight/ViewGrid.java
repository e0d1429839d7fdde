package dev.vigil.perception.internal.sight;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.space.CellGrid;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.space.SlotList;
import dev.vigil.agent.internal.util.Capacity;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.shape.Cone;

/**
 * The targets that some observer could see, sorted by place and packed anew in each update in which many observers look. A
 * search reads only the cells under a cone, in order and with no branch, and is several times as fast as one of the world's
 * index, which is kept for many updates and so must look wider and check each pose.
 */
final class ViewGrid {
    private static final int CELLS_PER_POINT = 4;

    private final MemoryStore store;
    private final PoseTable poses;
    private final boolean hasHeights;
    private final CellGrid cells = new CellGrid(CELLS_PER_POINT);
    private final SlotList members = new SlotList();

    /** The u and v of each slot. */
    private double[] places = {};

    // By place in the order of the cells.
    private int[] targets = {};
    private double[] points = {};
    private double[] heights = {};

    ViewGrid(MemoryStore store) {
        this.store = store;
        poses = store.poses;
        hasHeights = store.world.space() != Space.XY;
    }

    /** Reads the poses of the wanted actors, and if asked adds them to the {@link SightingHistory}. */
    void build(WantedSides wanted, double cellSize, boolean forHistory) {
        if (forHistory) {
            store.history.beginUpdate(store.now());
        }
        members.clear();
        if (places.length < 2 * poses.limit()) {
            places = new double[2 * Capacity.forRows(poses.limit())];
        }
        for (int slot = 0, limit = poses.limit(); slot < limit; slot++) {
            if (wanted.contains(poses.side(slot)) && poses.isPlaced(slot)) {
                int target = store.targets.ofSlot(slot);
                if (forHistory) {
                    store.history.note(target, poses.x(slot), poses.y(slot), poses.z(slot));
                }
                places[2 * slot] = poses.u(slot);
                places[2 * slot + 1] = poses.v(slot);
                members.add(slot);
            }
        }
        cells.build(members, places, cellSize);
        pack();
    }

    /** Whether it takes up no room. */
    boolean isEmpty() {
        return targets.length == 0;
    }

    private void pack() {
        int size = members.size();
        if (targets.length < size) {
            targets = new int[Capacity.forRows(size)];
            points = new double[2 * targets.length];
            heights = new double[hasHeights ? targets.length : 0];
        }
        for (int place = 0; place < size; place++) {
            int slot = cells.slotAt(place);
            targets[place] = store.targets.ofSlot(slot);
            points[2 * place] = places[2 * slot];
            points[2 * place + 1] = places[2 * slot + 1];
            if (hasHeights) {
                heights[place] = poses.height(slot);
            }
        }
    }

    /** Replaces the contents of {@code out} with the targets whose position is in a cone. */
    void findInCone(Eye eye, Cone cone, IntList out) {
        Vec at = eye.base;
        Vec facing = eye.facing;
        double spreadU = cone.spread(facing.x);
        double spreadV = cone.spread(facing.y);
        int spans = cells.search(
                at.x - cone.extent(-facing.x, spreadU),
                at.y - cone.extent(-facing.y, spreadV),
                at.x + cone.extent(facing.x, spreadU),
                at.y + cone.extent(facing.y, spreadV));
        collect(spans, eye, cone, cone.rangeSquared, out);
    }

    /** The same for a distance, in any direction. */
    void findWithin(Eye eye, double radius, IntList out) {
        Vec at = eye.base;
        int spans = cells.search(at.x - radius, at.y - radius, at.x + radius, at.y + radius);
        collect(spans, eye, Cone.ALL_ROUND, Cone.inclusiveSquare(radius), out);
    }

    private void collect(int spans, Eye eye, Cone cone, double rangeSquared, IntList out) {
        int[] found = out.reserve(members.size() + 1);
        double u = eye.base.x;
        double v = eye.base.y;
        double h = eye.base.z;
        double facingU = eye.facing.x;
        double facingV = eye.facing.y;
        double facingH = eye.facing.z;
        int count = 0;
        for (int span = 0; span < spans; span++) {
            for (int place = cells.spanStart(span), end = cells.spanEnd(span); place < end; place++) {
                double du = points[2 * place] - u;
                double dv = points[2 * place + 1] - v;
                double squared = du * du + dv * dv;
                double ahead = du * facingU + dv * facingV;
                if (hasHeights) {
                    double dh = heights[place] - h;
                    squared += dh * dh;
                    ahead += dh * facingH;
                }
                // Counting by the sign bits avoids a branch that would be mispredicted for every third target.
                long signs = Double.doubleToRawLongBits(rangeSquared - squared)
                        | Double.doubleToRawLongBits(cone.margin(ahead, squared));
                found[count] = targets[place];
                count += (int) (~signs >>> 63);
            }
        }
        out.size = count;
    }
}
