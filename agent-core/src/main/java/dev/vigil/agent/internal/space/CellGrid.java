package dev.vigil.agent.internal.space;

import dev.vigil.agent.internal.util.Capacity;
import java.util.Arrays;

/**
 * Points on the ground, sorted into cells by counting.
 *
 * <p>The table of cells wraps around at its edges, so its size follows the number of points and not how far apart they are.
 * A search may therefore find far points as well as every near one: the caller tests the distance.
 */
public final class CellGrid {

    /** A row's cells are read as one run, so narrow cells fit a search more closely at no cost to it. */
    private static final int COLUMNS_PER_ROW_HEIGHT = 4;

    /** Covers the rounding of a float, several times over. */
    private static final double FLOAT_ERROR = 0x1p-21;

    private final int cellsPerPoint;

    // In order of cells, so that a search reads memory in order.
    private int[] slots = {};

    /** The u and v of each, from the origin. */
    private float[] offsets = {};

    private int[] firstOfCell = new int[2];
    private int columns = 1;
    private int rows = 1;
    private double originU;
    private double originV;
    private double rowsPerUnit;
    private double columnsPerUnit;
    private double error;
    private int[] spans = new int[16];

    /** More cells fit a search more closely, and take more room. */
    public CellGrid(int cellsPerPoint) {
        this.cellsPerPoint = cellsPerPoint;
    }

    /**
     * Sorts some slots.
     *
     * @param places the u and v of each slot, all finite
     * @param cellSize about the radius of the searches to come
     */
    public void build(SlotList members, double[] places, double cellSize) {
        int size = members.size();
        if (slots.length < size) {
            slots = new int[Capacity.forRows(size)];
            offsets = new float[2 * slots.length];
        }
        rowsPerUnit = 1 / Math.max(cellSize, 1e-9);
        columnsPerUnit = COLUMNS_PER_ROW_HEIGHT * rowsPerUnit;
        fitTable(members, places);
        int cells = columns * rows;
        if (firstOfCell.length <= cells) {
            firstOfCell = new int[cells + 1];
        }
        Arrays.fill(firstOfCell, 0, cells + 1, 0);
        for (int i = 0; i < size; i++) {
            firstOfCell[cellOf(members.get(i), places)]++;
        }
        for (int cell = 1; cell <= cells; cell++) {
            firstOfCell[cell] += firstOfCell[cell - 1];
        }
        for (int i = size - 1; i >= 0; i--) {
            int slot = members.get(i);
            int at = --firstOfCell[cellOf(slot, places)];
            slots[at] = slot;
            offsets[2 * at] = (float) (places[2 * slot] - originU);
            offsets[2 * at + 1] = (float) (places[2 * slot + 1] - originV);
        }
    }

    private void fitTable(SlotList members, double[] places) {
        double maxU = -Double.MAX_VALUE;
        double maxV = -Double.MAX_VALUE;
        originU = Double.MAX_VALUE;
        originV = Double.MAX_VALUE;
        for (int i = 0; i < members.size(); i++) {
            double u = places[2 * members.get(i)];
            double v = places[2 * members.get(i) + 1];
            originU = u < originU ? u : originU;
            originV = v < originV ? v : originV;
            maxU = u > maxU ? u : maxU;
            maxV = v > maxV ? v : maxV;
        }
        double extent = maxU - originU + maxV - originV;
        error = extent < Float.MAX_VALUE ? FLOAT_ERROR * extent + Float.MIN_NORMAL : Double.POSITIVE_INFINITY;
        columns = 1;
        rows = 1;
        while (2L * columns * rows <= (long) cellsPerPoint * members.size()) {
            boolean wider = columns <= column(maxU);
            boolean taller = rows <= row(maxV);
            if (wider && (!taller || columns < COLUMNS_PER_ROW_HEIGHT * rows)) {
                columns *= 2;
            } else if (taller) {
                rows *= 2;
            } else {
                break;
            }
        }
    }

    private int cellOf(int slot, double[] places) {
        return (int) (row(places[2 * slot + 1]) & (rows - 1)) * columns
                + (int) (column(places[2 * slot]) & (columns - 1));
    }

    private long column(double u) {
        return cell((u - originU) * columnsPerUnit);
    }

    private long row(double v) {
        return cell((v - originV) * rowsPerUnit);
    }

    // Clamped, so that the difference of two cells cannot overflow.
    private static long cell(double offset) {
        return Math.max(0, Math.min((long) offset, 1L << 60));
    }

    /**
     * Finds the points in a box, as spans of places in the order of the cells, and returns the number of spans. No point is
     * found twice. Read the spans before the next search.
     */
    public int search(double minU, double minV, double maxU, double maxV) {
        long left = column(minU);
        long top = row(minV);
        int width = (int) Math.min(column(maxU) - left + 1, columns);
        int height = (int) Math.min(row(maxV) - top + 1, rows);
        if (spans.length < 4 * height) {
            spans = new int[8 * height];
        }
        int first = (int) (left & (columns - 1));
        int wrapped = first + width - columns;
        int length = 0;
        for (int i = 0; i < height; i++) {
            int row = (int) ((top + i) & (rows - 1)) * columns;
            spans[length++] = firstOfCell[row + first];
            spans[length++] = firstOfCell[row + Math.min(first + width, columns)];
            if (wrapped > 0) {
                spans[length++] = firstOfCell[row];
                spans[length++] = firstOfCell[row + wrapped];
            }
        }
        return length / 2;
    }

    public int spanStart(int span) {
        return spans[2 * span];
    }

    /** The place after the span's last. */
    public int spanEnd(int span) {
        return spans[2 * span + 1];
    }

    public int slotAt(int place) {
        return slots[place];
    }

    /** Adds the points that lie both in a square and in a circle about a place, and perhaps some others. */
    void find(double u, double v, double halfSide, double radius, SlotList out) {
        double limit = (radius + error) * (radius + error);
        for (int span = search(u - halfSide, v - halfSide, u + halfSide, v + halfSide) - 1; span >= 0; span--) {
            addNear(spanStart(span), spanEnd(span), u - originU, v - originV, limit, out);
        }
    }

    private void addNear(int start, int end, double u, double v, double limit, SlotList out) {

        int[] into = out.withRoomFor(end - start);
        int size = out.size();
        for (int at = start; at < end; at++) {
            double du = offsets[2 * at] - u;
            double dv = offsets[2 * at + 1] - v;
            // The answer cannot be predicted, so it is not a branch.
            into[size] = slots[at];
            size += du * du + dv * dv > limit ? 0 : 1;
        }
        out.truncate(size);
    }
}
