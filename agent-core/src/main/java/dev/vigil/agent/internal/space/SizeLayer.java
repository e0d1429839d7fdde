package dev.vigil.agent.internal.space;

import dev.vigil.agent.internal.SpatialIndex;
import java.util.ArrayList;
import java.util.List;

/**
 * The actors of about one size, so that a giant widens nobody else's search. It has a grid for each size of search, so that
 * a wide search slows no narrow one.
 */
final class SizeLayer {
    /** The lengths of one class lie within a factor of two to this power. */
    private static final int OCTAVES_PER_CLASS = 2;

    private static final int MOST_GRIDS = 8;
    private static final double SQRT_2 = Math.sqrt(2);

    private static final class Grid {
        final SpatialIndex cells = new SpatialIndex();
        int rangeClass;
    }

    private final SlotList members = new SlotList();

    /** The first {@link #built} are current. */
    private final List<Grid> grids = new ArrayList<>();

    private int built;
    private int sizeClass;
    private double widest;

    private static int classOf(double length) {
        return length == 0 ? Integer.MIN_VALUE : Math.floorDiv(Math.getExponent(length), OCTAVES_PER_CLASS);
    }

    void reset(double radius) {
        members.clear();
        built = 0;
        sizeClass = classOf(radius);
        widest = 0;
    }

    boolean suits(double radius) {
        return classOf(radius) == sizeClass;
    }

    void add(int slot, double radius) {
        members.add(slot);
        widest = Math.max(widest, radius);
    }

    double widest() {
        return widest;
    }

    /** Adds each member that may be within {@code range}, if it has moved up to {@code drift} along each axis. */
    void findNear(double u, double v, double range, double drift, double[] anchors, SlotList out) {
        SpatialIndex cells = gridFor(range, anchors);
        double box = (range + drift) * (1 + 1e-9);
        double circle = range + SQRT_2 * drift;
        for (int span = cells.search(u - box, v - box, u + box, v + box) - 1; span >= 0; span--) {
            for (int place = cells.spanStart(span), end = cells.spanEnd(span); place < end; place++) {
                if (cells.mayBeWithin(place, u, v, circle)) {
                    out.add(members.get(cells.item(place)));
                }
            }
        }
    }

    private SpatialIndex gridFor(double range, double[] anchors) {
        int rangeClass = classOf(range);
        for (int i = 0; i < built; i++) {
            if (grids.get(i).rangeClass == rangeClass) {
                return grids.get(i).cells;
            }
        }
        built = Math.min(built + 1, MOST_GRIDS);
        if (grids.size() < built) {
            grids.add(new Grid());
        }
        Grid grid = grids.get(built - 1);
        grid.rangeClass = rangeClass;
        grid.cells.clear();
        for (int i = 0; i < members.size(); i++) {
            grid.cells.add(anchors[2 * members.get(i)], anchors[2 * members.get(i) + 1]);
        }
        grid.cells.build(range);
        return grid.cells;
    }
}
