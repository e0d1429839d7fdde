package dev.vigil.agent.internal.space;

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
    private static final int CELLS_PER_POINT = 2;
    private static final double SQRT_2 = Math.sqrt(2);
    private static final double ROUNDING = 1 + 1e-9;

    private static final class Grid {
        final CellGrid cells = new CellGrid(CELLS_PER_POINT);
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

    /** How many points its grids hold. */
    long sortingWork() {
        return (long) built * members.size();
    }

    /** Adds each member that may be within {@code range}, if it has moved up to {@code drift} along each axis. */
    void findNear(double u, double v, double range, double drift, double[] anchors, SlotList out) {
        gridFor(range, anchors).find(u, v, (range + drift) * ROUNDING, (range + SQRT_2 * drift) * ROUNDING, out);
    }

    private CellGrid gridFor(double range, double[] anchors) {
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
        grid.cells.build(members, anchors, range);
        return grid.cells;
    }
}
