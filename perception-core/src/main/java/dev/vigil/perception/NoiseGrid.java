package dev.vigil.perception;

import java.util.Arrays;

/**
 * The noises of one update, each chained into every cell from which it could be heard, so that a listener reads one
 * cell. It serves listeners of about one range. The table wraps around, so a chain may hold far noises too.
 */
final class NoiseGrid {
    static final int END = 0;

    private static final int CELLS_PER_NOISE = 64;
    private static final int MAX_SIDE = 1024;

    /** No listener that it serves hears farther than this. */
    double reach;

    private final IntList noiseOfLink = new IntList();
    private final IntList nextLink = new IntList();
    private final IntList cellOfLink = new IntList();
    private int[] firstLink = new int[0];
    private int side = 8;
    private double cellsPerUnit;

    /** Empties it, and makes room for so many noises. */
    void clear(int noises) {
        for (int link = END + 1; link < cellOfLink.size; link++) {
            firstLink[cellOfLink.items[link]] = END;
        }
        while (side < MAX_SIDE && side * side / CELLS_PER_NOISE < noises) {
            side *= 2;
        }
        if (firstLink.length < side * side) {
            firstLink = Arrays.copyOf(firstLink, side * side);
        }
        noiseOfLink.size = END + 1;
        nextLink.size = END + 1;
        cellOfLink.size = END + 1;
        cellsPerUnit = 1 / Math.max(reach, 1e-9);
    }

    /** A chain gives the noise that was added last first. */
    void add(int noise, double u, double v) {
        long left = cell(u - reach);
        long top = cell(v - reach);
        long width = Math.min(cell(u + reach) - left + 1, side);
        long height = Math.min(cell(v + reach) - top + 1, side);
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                int cell = wrap(left + column, top + row);
                nextLink.add(firstLink[cell]);
                firstLink[cell] = noiseOfLink.size;
                noiseOfLink.add(noise);
                cellOfLink.add(cell);
            }
        }
    }

    private long cell(double coordinate) {
        return (long) (coordinate * cellsPerUnit);
    }

    private int wrap(long column, long row) {
        return ((int) row & (side - 1)) * side + ((int) column & (side - 1));
    }

    int first(double u, double v) {
        return firstLink[wrap(cell(u), cell(v))];
    }

    int next(int link) {
        return nextLink.items[link];
    }

    int noise(int link) {
        return noiseOfLink.items[link];
    }
}
