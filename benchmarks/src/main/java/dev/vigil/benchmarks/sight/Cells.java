package dev.vigil.benchmarks.sight;

import java.util.Arrays;

/** Walkers sorted into cells by counting. It knows the world's bounds, and lays a far cluster beside the near one. */
final class Cells {
    /** A row's cells are read as one run, so narrow ones cost nothing to search. */
    private static final double WIDTH = Walkers.RANGE / 4;

    private static final double HEIGHT = Walkers.RANGE;
    private static final double HALF_ROOT = Math.sqrt(0.5);

    /** By slot. */
    final int[] walker;

    final double[] x;
    final double[] y;

    // The cells under the cone that was last aimed.
    int top;
    int bottom;
    private int left;
    private int right;

    private final Walkers walkers;
    private final int columnsPerSquare;
    private final int columns;
    private final int rows;
    private final int[] cellOfWalker;
    private final int[] firstSlot;

    Cells(Walkers walkers) {
        this.walkers = walkers;
        columnsPerSquare = (int) (walkers.side / WIDTH) + 1;
        columns = columnsPerSquare * (walkers.firstFar < walkers.count ? 2 : 1);
        rows = (int) (walkers.side / HEIGHT) + 1;
        firstSlot = new int[columns * rows + 1];
        cellOfWalker = new int[walkers.count];
        walker = new int[walkers.count];
        x = new double[walkers.count];
        y = new double[walkers.count];
    }

    void sort() {
        Arrays.fill(firstSlot, 0);
        for (int i = 0; i < walkers.count; i++) {
            cellOfWalker[i] = row(walkers.y[i]) * columns + column(i, walkers.x[i]);
            firstSlot[cellOfWalker[i]]++;
        }
        for (int cell = 1; cell < firstSlot.length; cell++) {
            firstSlot[cell] += firstSlot[cell - 1];
        }
        for (int i = 0; i < walkers.count; i++) {
            int slot = --firstSlot[cellOfWalker[i]];
            walker[slot] = i;
            x[slot] = walkers.x[i];
            y[slot] = walkers.y[i];
        }
    }

    private int column(int who, double at) {
        int column = Math.max(0, Math.min((int) ((at - walkers.left(who)) * (1 / WIDTH)), columnsPerSquare - 1));
        return who < walkers.firstFar ? column : column + columnsPerSquare;
    }

    private int row(double at) {
        return Math.max(0, Math.min((int) (at * (1 / HEIGHT)), rows - 1));
    }

    void aim(int who, double atX, double atY, double facingX, double facingY) {
        left = column(who, atX - extent(-facingX, facingY));
        right = column(who, atX + extent(facingX, facingY));
        top = row(atY - extent(-facingY, facingX));
        bottom = row(atY + extent(facingY, facingX));
    }

    /** How far a cone of 90 degrees reaches along an axis. */
    private static double extent(double along, double across) {
        double byRim = (along + Math.abs(across)) * HALF_ROOT;
        return Walkers.RANGE * Math.max(Math.max(byRim, 0), Math.copySign(1, along - HALF_ROOT));
    }

    int start(int row) {
        return firstSlot[row * columns + left];
    }

    int end(int row) {
        return firstSlot[row * columns + right + 1];
    }
}
