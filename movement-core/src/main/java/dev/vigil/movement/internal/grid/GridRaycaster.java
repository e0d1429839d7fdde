package dev.vigil.movement.internal.grid;

/** Rays over a grid, in cells. They are walked in whole numbers, so that passing through a corner is an exact case. */
public final class GridRaycaster {
    private static final int FRACTION_BITS = 18;
    private static final long ONE = 1L << FRACTION_BITS;

    private final byte[] cells;
    private final int width;
    private final int height;

    public GridRaycaster(byte[] cells, int width, int height) {
        this.cells = cells;
        this.width = width;
        this.height = height;
    }

    public boolean blocks(double x0, double y0, double x1, double y1) {
        if (isOnMap(x0, y0) && isOnMap(x1, y1)) {
            return walk((long) (x0 * ONE), (long) (y0 * ONE), (long) (x1 * ONE), (long) (y1 * ONE));
        }
        // Clipping rounds, so it must see the ends in the same order from either side.
        boolean inOrder = x0 < x1 || (x0 == x1 && y0 < y1);
        return inOrder ? clipAndWalk(x0, y0, x1, y1) : clipAndWalk(x1, y1, x0, y0);
    }

    private boolean isOnMap(double x, double y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    private boolean clipAndWalk(double x0, double y0, double x1, double y1) {
        double dx = x1 - x0;
        double dy = y1 - y0;
        double enters = Math.max(0, Math.max(entry(x0, dx, width), entry(y0, dy, height)));
        double leaves = 1 - Math.max(0, Math.max(entry(x1, -dx, width), entry(y1, -dy, height)));
        return enters < leaves
                && walk(
                        fixed(x0 + enters * dx, width),
                        fixed(y0 + enters * dy, height),
                        fixed(x0 + leaves * dx, width),
                        fixed(y0 + leaves * dy, height));
    }

    /** The fraction of a move at which it comes within 0 to {@code size}. */
    private static double entry(double from, double move, int size) {
        if (move == 0) {
            return from >= 0 && from < size ? 0 : Double.POSITIVE_INFINITY;
        }
        return ((move > 0 ? 0 : size) - from) / move;
    }

    private static long fixed(double value, int size) {
        return Math.max(0, Math.min(size * ONE - 1, (long) (value * ONE)));
    }

    /** Always from left to right, which makes sight symmetric. Masks stand in for branches that no CPU could predict. */
    private boolean walk(long ax, long ay, long bx, long by) {
        long swap = (bx - ax) >> 63;
        long x0 = ax ^ ((ax ^ bx) & swap);
        long y0 = ay ^ ((ay ^ by) & swap);
        long x1 = ax ^ bx ^ x0;
        long y1 = ay ^ by ^ y0;
        long down = (y1 - y0) >> 63;
        long dx = x1 - x0;
        long dy = Math.abs(y1 - y0);
        int rowStep = (width ^ (int) down) - (int) down;
        int column = (int) (x0 >> FRACTION_BITS);
        int row = (int) (y0 >> FRACTION_BITS);
        int steps = (int) (x1 >> FRACTION_BITS) - column + Math.abs((int) (y1 >> FRACTION_BITS) - row);
        long toNextColumn = ONE - (x0 & (ONE - 1));
        long toNextRow = ((y0 & (ONE - 1)) & down) | ((ONE - (y0 & (ONE - 1))) & ~down);

        // Negative when the next row comes before the next column, and 0 at a corner, where the column goes first.
        long lead = dx == 0 ? -1 : toNextRow * dx - toNextColumn * dy;
        int cell = row * width + column;
        if (isOpaque(cell)) {
            return true;
        }
        for (; steps > 0; steps--) {
            long toRow = lead >> 63;
            int next = cell + 1 + ((rowStep - 1) & (int) toRow);
            if (isOpaque(next) && (lead != 0 || steps == 1 || isOpaque(cell + rowStep))) {
                return true;
            }
            lead += (((dx + dy) & toRow) - dy) << FRACTION_BITS;
            cell = next;
        }
        return false;
    }

    private boolean isOpaque(int cell) {
        return (cells[cell] & CellBits.BLOCKS_SIGHT) != 0;
    }
}
