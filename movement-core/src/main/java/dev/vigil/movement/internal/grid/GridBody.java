package dev.vigil.movement.internal.grid;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.movement.GridMap;
import org.jspecify.annotations.Nullable;

/**
 * The body that the grid is being asked about: where it fits and how it slides. It is the square around the agent's
 * circle, and its coordinates are cells of the layer for its size.
 */
public final class GridBody {
    /** The largest radius of a body. */
    private static final int MAX_RADIUS_IN_CELLS = 32;

    /** Even a point has some width, or it could pass between cells that touch at a corner. */
    private static final double MIN_HALF = 1e-3;

    private static final double SLIDE_STEP = 0.25;

    /** In cells: enough to outweigh {@link GridSpot#SKIN}, and too little to see. */
    private static final double TIE_BREAK = 1e-3;

    private final byte[] cells;
    private final Space space;
    private final double cellSize;
    private final double originU;
    private final double originV;
    private final @Nullable ClearanceLayer[] layers = new ClearanceLayer[2 * MAX_RADIUS_IN_CELLS + 1];
    private ClearanceLayer layer;
    private double half = MIN_HALF;
    private double radius;

    public GridBody(byte[] cells, GridMap map, Space space, double cellSize, double originU, double originV) {
        this.cells = cells;
        this.space = space;
        this.cellSize = cellSize;
        this.originU = originU;
        this.originV = originV;
        layer = new ClearanceLayer(cells, map.width(), map.height(), 1);
        layers[1] = layer;
    }

    public void setRadius(double radius) {
        if (radius != this.radius) {
            resize(radius);
        }
    }

    private void resize(double radius) {
        double inCells = Require.between("radius", radius, 0, MAX_RADIUS_IN_CELLS * cellSize) / cellSize;
        int span = Math.max(1, (int) Math.ceil(2 * inCells - 1e-9));
        ClearanceLayer sized = layers[span];
        if (sized == null) {
            sized = new ClearanceLayer(cells, layer.width, layer.height, span);
            layers[span] = sized;
        }
        layer = sized;
        half = Math.max(MIN_HALF, Math.min(0.5, inCells - layer.offset));
        this.radius = radius;
    }

    public void cellChanged(int column, int row) {
        for (ClearanceLayer each : layers) {
            if (each != null) {
                each.cellChanged(column, row);
            }
        }
    }

    public ClearanceLayer layer() {
        return layer;
    }

    double cellSize() {
        return cellSize;
    }

    public double x(Vec point) {
        return (space.u(point) - originU) / cellSize - layer.offset;
    }

    public double y(Vec point) {
        return (space.v(point) - originV) / cellSize - layer.offset;
    }

    double u(double x) {
        return originU + (x + layer.offset) * cellSize;
    }

    double v(double y) {
        return originV + (y + layer.offset) * cellSize;
    }

    /** A position as a point at the height of {@code level}. */
    public Vec point(double x, double y, Vec level, Vec out) {
        return space.point(u(x), v(y), space.height(level), out);
    }

    /** The place for a spot that came from {@code original}: exactly that point if it has not moved, free of rounding. */
    public Vec pointNear(GridSpot spot, Vec original, Vec level, Vec out) {
        if (spot.x == x(original) && spot.y == y(original)) {
            return space.point(space.u(original), space.v(original), space.height(level), out);
        }
        return point(spot.x, spot.y, level, out);
    }

    /** Whether the body can go straight between two positions. */
    public boolean isClear(double x0, double y0, double x1, double y1) {
        double reach = half - GridSpot.SKIN;
        if (isInOpenBlock((x0 + x1) / 2, (y0 + y1) / 2, Math.abs(x1 - x0) / 2 + reach, Math.abs(y1 - y0) / 2 + reach)) {
            return true;
        }
        return Math.abs(x1 - x0) >= Math.abs(y1 - y0)
                ? layer.rows.isSweepClear(x0, y0, x1, y1, reach)
                : layer.columns.isSweepClear(y0, x0, y1, x1, reach);
    }

    /** Whether a box lies within two by two cells that are open, as nearly every step of a walk does. */
    private boolean isInOpenBlock(double x, double y, double halfWidth, double halfHeight) {
        if (!(x >= halfWidth && y >= halfHeight && x + halfWidth < layer.width && y + halfHeight < layer.height)) {
            return false;
        }
        int left = (int) (x - halfWidth);
        int top = (int) (y - halfHeight);
        int across = (int) (x + halfWidth) - left;
        int down = (int) (y + halfHeight) - top;
        return (across | down) <= 1 && layer.rows.isBlockOpen(top, left, down, across);
    }

    /**
     * Sets a spot to where the body stands for a point, if ground of the region lies less than {@code slack} cells from
     * the point on both axes.
     */
    public boolean place(Vec point, int region, double slack, GridSpot spot) {
        double x = x(point);
        double y = y(point);
        spot.set(x, y);
        if (!layer.isOpenAt(x, y)
                || (region != ConnectedRegions.ANY && layer.regions().of((int) x, (int) y) != region)) {
            double limit = slack + layer.offset;
            if (!layer.regions().moveToNearest(spot, region, limit * Math.sqrt(2))
                    || Math.max(Math.abs(spot.x - x), Math.abs(spot.y - y)) >= limit) {
                return false;
            }
        }
        pushOffWalls(spot);
        return true;
    }

    /**
     * Sets a spot to where the body stands nearest to a point outside its region. Of places that are equally near, as
     * round a pillar, it takes the one on the side of the start.
     */
    boolean placeNear(Vec point, int region, GridSpot start, GridSpot spot) {
        double x = x(point);
        double y = y(point);
        double share = TIE_BREAK / Math.max(1, start.distanceTo(x, y));
        spot.set(x + (start.x - x) * share, y + (start.y - y) * share);
        if (!layer.regions().moveToNearest(spot, region, Double.POSITIVE_INFINITY)) {
            return false;
        }
        int column = spot.column();
        int row = spot.row();
        spot.set(GridSpot.clampInside(x, column, column + 1), GridSpot.clampInside(y, row, row + 1));
        pushOffWalls(spot);
        return true;
    }

    /** Moves a spot within its open cell until the body overlaps no neighbour that is blocked. */
    public void pushOffWalls(GridSpot spot) {
        int column = spot.column();
        int row = spot.row();
        int sideX = spot.x - column < 0.5 ? -1 : 1;
        int sideY = spot.y - row < 0.5 ? -1 : 1;
        double flushX = flush(column, sideX);
        double flushY = flush(row, sideY);
        double overX = (spot.x - flushX) * sideX;
        double overY = (spot.y - flushY) * sideY;
        boolean pushX = overX > GridSpot.SKIN / 2 && layer.isBlocked(column + sideX, row);
        boolean pushY = overY > GridSpot.SKIN / 2 && layer.isBlocked(column, row + sideY);
        if (!pushX
                && !pushY
                && Math.min(overX, overY) > GridSpot.SKIN / 2
                && layer.isBlocked(column + sideX, row + sideY)) {
            pushX = overX <= overY;
            pushY = !pushX;
        }
        spot.set(pushX ? flushX : spot.x, pushY ? flushY : spot.y);
    }

    /** The coordinate at which the body touches one side of a cell from within. */
    private double flush(int cell, int side) {
        return side > 0 ? cell + 1 - half : cell + half;
    }

    /** Moves a body that fits, in steps too short to cross a wall, each one axis at a time. */
    public void slide(GridSpot spot, double dx, double dy) {
        double major = Math.max(Math.abs(dx), Math.abs(dy));
        double steps = Math.ceil(major / SLIDE_STEP);
        double stepX = dx / steps;
        double stepY = dy / steps;
        int limit = (int) Math.min(steps, (layer.width + layer.height) / SLIDE_STEP);
        for (int i = 0; i < limit; i++) {
            double x = advance(layer.rows, spot.x, spot.y, stepX);
            double y = roundCorner(layer.rows, x, spot.y, stepX, Math.abs(spot.x + stepX - x) - Math.abs(stepY));
            double endY = advance(layer.columns, y, x, stepY);
            double endX = roundCorner(layer.columns, endY, x, stepY, Math.abs(y + stepY - endY) - Math.abs(stepX));
            if (endX == spot.x && endY == spot.y) {
                return;
            }
            spot.set(endX, endY);
        }
    }

    private double advance(BitLines lines, double along, double across, double step) {
        int side = step > 0 ? 1 : -1;
        int cell = (int) along;
        double flush = flush(cell, side);
        double reach = half - GridSpot.SKIN;
        boolean stopped = (along + step - flush) * side > 0
                && (lines.isBlocked((int) (across - reach), cell + side)
                        || lines.isBlocked((int) (across + reach), cell + side));
        return stopped ? flush : along + step;
    }

    /** A body that only catches a corner spends the motion that it lost on edging past, as into a narrow door. */
    private double roundCorner(BitLines lines, double along, double across, double step, double spare) {
        int line = (int) across;
        if (spare <= 0 || lines.isBlocked(line, (int) along + (step > 0 ? 1 : -1))) {
            return across;
        }
        double clear = Math.max(flush(line, -1), Math.min(flush(line, 1), across));
        return across + Math.max(-spare, Math.min(spare, clear - across));
    }
}
