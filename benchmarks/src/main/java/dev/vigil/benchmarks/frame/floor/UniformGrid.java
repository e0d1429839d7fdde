package dev.vigil.benchmarks.frame.floor;

import dev.vigil.movement.GridMap;
import java.util.Arrays;

/** Every body, sorted by cell in each update. The cells of a row are adjacent, so a search reads one span a row. */
final class UniformGrid {
    /** The side of the fallen, who are in the way but are nobody's enemy. */
    private static final byte NO_SIDE = -1;

    private static final double CELLS_PER_UNIT = 1 / 3.0;

    // By slot.
    final int[] trooper;
    final float[] x;
    final float[] y;
    private final byte[] side;

    private final Troops troops;
    private final int columns;
    private final int rows;
    private final int[] firstSlot;
    private final int[] cellOf;

    UniformGrid(Troops troops, GridMap map) {
        this.troops = troops;
        columns = (int) (map.width() * CELLS_PER_UNIT) + 1;
        rows = (int) (map.height() * CELLS_PER_UNIT) + 1;
        firstSlot = new int[columns * rows + 1];
        cellOf = new int[troops.count];
        trooper = new int[troops.count];
        x = new float[troops.count];
        y = new float[troops.count];
        side = new byte[troops.count];
    }

    void rebuild() {
        Arrays.fill(firstSlot, 0);
        for (int i = 0; i < troops.count; i++) {
            cellOf[i] = row(troops.y[i]) * columns + column(troops.x[i]);
            firstSlot[cellOf[i]]++;
        }
        int sum = 0;
        for (int cell = 0; cell < firstSlot.length; cell++) {
            sum += firstSlot[cell];
            firstSlot[cell] = sum;
        }
        for (int i = 0; i < troops.count; i++) {
            int slot = --firstSlot[cellOf[i]];
            trooper[slot] = i;
            x[slot] = (float) troops.x[i];
            y[slot] = (float) troops.y[i];
            side[slot] = troops.fallen[i] ? NO_SIDE : troops.side[i];
        }
    }

    boolean isEnemy(int slot, int of) {
        return side[slot] != troops.side[of] && side[slot] != NO_SIDE;
    }

    /** Writes the slots of those within range of a point to {@code out}, and returns how many there are. */
    int search(double centerX, double centerY, double range, int[] out) {
        int left = column(centerX - range);
        int right = column(centerX + range) + 1;
        int last = row(centerY + range) * columns;
        float atX = (float) centerX;
        float atY = (float) centerY;
        float squared = (float) (range * range);
        int found = 0;
        for (int row = row(centerY - range) * columns; row <= last; row += columns) {
            for (int slot = firstSlot[row + left], end = firstSlot[row + right]; slot < end; slot++) {
                float dx = x[slot] - atX;
                float dy = y[slot] - atY;
                out[found] = slot;
                // The sign bit, since a branch here would often be mispredicted.
                found += Float.floatToRawIntBits(dx * dx + dy * dy - squared) >>> 31;
            }
        }
        return found;
    }

    private int column(double at) {
        return Math.max(0, Math.min(columns - 1, (int) (at * CELLS_PER_UNIT)));
    }

    private int row(double at) {
        return Math.max(0, Math.min(rows - 1, (int) (at * CELLS_PER_UNIT)));
    }
}
