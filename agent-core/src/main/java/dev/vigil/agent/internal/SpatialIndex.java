package dev.vigil.agent.internal;

import java.util.Arrays;

/**
 * Points on the ground, sorted into cells by counting. It is built anew whenever the points have moved, which
 * is cheaper than keeping it up to date.
 *
 * <p>The table of cells wraps around at its edges, so its size follows the number of points and not how far apart
 * they are. A search may therefore find far points as well as every near one: the caller tests the distance. The order
 * of what it finds depends on the cell size and on unrelated points, and must not show in any result.
 */
public final class SpatialIndex {
    private static final int CELLS_PER_POINT = 4;

    /** A row's cells are read as one run, so narrow cells fit a search more closely at no cost to it. */
    private static final int COLUMNS_PER_ROW_HEIGHT = 4;

    // Packed so that a search reads memory in order. A point's "slot" is its place once sorted by cell.
    private double[] us = new double[0];
    private double[] vs = new double[0];
    /** The u and v of each slot. */
    private double[] sorted = new double[0];

    private int[] cells = new int[0];
    private int[] itemOfSlot = new int[0];
    private int[] firstSlotOfCell = new int[2];
    private int[] spans = new int[16];
    private int size;
    private int columns = 1;
    private int rows = 1;
    private double originU;
    private double originV;
    private double rowsPerUnit;
    private double columnsPerUnit;

    public SpatialIndex() {}

    public void clear() {
        size = 0;
    }

    /** Adds a finite point. Items are numbered from 0 in the order added. */
    public void add(double u, double v) {
        if (size == us.length) {
            int capacity = Math.max(16, 2 * size);
            us = Arrays.copyOf(us, capacity);
            vs = Arrays.copyOf(vs, capacity);
            sorted = new double[2 * capacity];
            cells = new int[capacity];
            itemOfSlot = new int[capacity];
            firstSlotOfCell = new int[CELLS_PER_POINT * capacity + 2];
        }
        us[size] = u;
        vs[size++] = v;
    }

    /** Uses up an item's number for no point. */
    public void skip() {
        add(Double.NaN, Double.NaN);
    }

    /** Sorts the points. A good cell size is about the radius of the searches to come. */
    public void build(double cellSize) {
        rowsPerUnit = 1 / Math.max(cellSize, 1e-9);
        columnsPerUnit = COLUMNS_PER_ROW_HEIGHT * rowsPerUnit;
        fitTable();
        int cellCount = columns * rows;
        Arrays.fill(firstSlotOfCell, 0, cellCount + 1, 0);
        for (int i = 0; i < size; i++) {
            cells[i] = (int) (row(vs[i]) & (rows - 1)) * columns + (int) (column(us[i]) & (columns - 1));
            firstSlotOfCell[cells[i]]++;
        }
        for (int cell = 1; cell <= cellCount; cell++) {
            firstSlotOfCell[cell] += firstSlotOfCell[cell - 1];
        }
        for (int i = size - 1; i >= 0; i--) {
            int slot = --firstSlotOfCell[cells[i]];
            itemOfSlot[slot] = i;
            sorted[2 * slot] = us[i];
            sorted[2 * slot + 1] = vs[i];
        }
    }

    private void fitTable() {
        double minU = Double.MAX_VALUE;
        double minV = Double.MAX_VALUE;
        double maxU = -Double.MAX_VALUE;
        double maxV = -Double.MAX_VALUE;
        for (int i = 0; i < size; i++) {
            minU = us[i] < minU ? us[i] : minU;
            minV = vs[i] < minV ? vs[i] : minV;
            maxU = us[i] > maxU ? us[i] : maxU;
            maxV = vs[i] > maxV ? vs[i] : maxV;
        }
        originU = minU;
        originV = minV;
        columns = 1;
        rows = 1;
        while (2L * columns * rows <= (long) CELLS_PER_POINT * size) {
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
     * Finds the points in a box, as runs of slots, and returns the number of runs. No point is found twice. Read the
     * runs with {@link #spanStart} and {@link #spanEnd} before the next search.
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
            int rowStart = (int) ((top + i) & (rows - 1)) * columns;
            spans[length++] = firstSlotOfCell[rowStart + first];
            spans[length++] = firstSlotOfCell[rowStart + Math.min(first + width, columns)];
            if (wrapped > 0) {
                spans[length++] = firstSlotOfCell[rowStart];
                spans[length++] = firstSlotOfCell[rowStart + wrapped];
            }
        }
        return length / 2;
    }

    /** The first slot of a run that the last search found. */
    public int spanStart(int span) {
        return spans[2 * span];
    }

    /** The slot after the last of that run. */
    public int spanEnd(int span) {
        return spans[2 * span + 1];
    }

    /** The number of the item in a slot. Neighbouring slots hold neighbouring points. */
    public int item(int slot) {
        return itemOfSlot[slot];
    }

    /** False if the point in a slot is surely further than {@code range} from another, however the caller rounds. */
    public boolean mayBeWithin(int slot, double u, double v, double range) {
        double du = sorted[2 * slot] - u;
        double dv = sorted[2 * slot + 1] - v;
        return du * du + dv * dv <= range * range * (1 + 1e-9);
    }

    public int size() {
        return size;
    }
}
