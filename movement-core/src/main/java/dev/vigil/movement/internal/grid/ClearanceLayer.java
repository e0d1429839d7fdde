package dev.vigil.movement.internal.grid;

/**
 * The grid as seen by bodies that are {@code span} cells wide. A cell here is open if the block of span by span cells
 * that starts at it is walkable, so every body is at most one cell wide in its own layer, and one search serves all.
 */
public final class ClearanceLayer {
    final int width;
    final int height;
    final BitLines rows;
    final BitLines columns;

    /** From a position in this layer to the same position on the grid, in cells, on both axes. */
    final double offset;

    private final byte[] cells;
    private final int span;
    private final ConnectedRegions regions;
    private final int[] openRowsBelow;
    private boolean regionsAreStale;

    ClearanceLayer(byte[] cells, int width, int height, int span) {
        this.cells = cells;
        this.width = width;
        this.height = height;
        this.span = span;
        offset = (span - 1) / 2.0;
        rows = new BitLines(height, width);
        columns = new BitLines(width, height);
        regions = new ConnectedRegions(width, height);
        openRowsBelow = new int[width];
        refresh(0, 0, width - 1, height - 1);
    }

    void cellChanged(int x, int y) {
        refresh(Math.max(0, x - span + 1), Math.max(0, y - span + 1), x, y);
    }

    private void refresh(int minX, int minY, int maxX, int maxY) {
        int farX = Math.min(width - 1, maxX + span - 1);
        int farY = Math.min(height - 1, maxY + span - 1);
        for (int y = farY; y >= minY; y--) {
            int tallColumns = 0;
            for (int x = farX; x >= minX; x--) {
                boolean open = (cells[y * width + x] & CellBits.BLOCKS_WALKING) == 0;
                openRowsBelow[x] = !open ? 0 : y == farY ? 1 : openRowsBelow[x] + 1;
                tallColumns = openRowsBelow[x] >= span ? tallColumns + 1 : 0;
                if (x <= maxX && y <= maxY) {
                    rows.set(y, x, tallColumns < span);
                    columns.set(x, y, tallColumns < span);
                }
            }
        }
        rows.refreshStops(minY, maxY);
        columns.refreshStops(minX, maxX);
        regionsAreStale = true;
    }

    boolean isBlocked(int x, int y) {
        return rows.isBlocked(y, x);
    }

    boolean isOpenAt(double x, double y) {
        return x >= 0 && y >= 0 && !isBlocked((int) x, (int) y);
    }

    /** Labelled on demand, so that many edits cost one pass. */
    public ConnectedRegions regions() {
        if (regionsAreStale) {
            regions.label(rows);
            regionsAreStale = false;
        }
        return regions;
    }
}
