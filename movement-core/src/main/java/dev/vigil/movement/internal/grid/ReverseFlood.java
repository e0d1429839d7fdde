package dev.vigil.movement.internal.grid;

import java.util.Arrays;

/**
 * Floods backward from a few cells near a goal, to prove that no step leads to them. Without it, a search for a goal that
 * an area has shut into a corner would visit the whole map.
 */
final class ReverseFlood {
    /** The flood gives up this far from the goal. */
    static final int REACH = 31;

    private static final int SIDE = 2 * REACH + 1;

    /** The steps that a search may take. */
    interface Steps {
        boolean leads(int x, int y, int toX, int toY);

        /** Whether the search begins at this cell. */
        boolean begins(int x, int y);
    }

    private final long[] flooded = new long[SIDE];
    private final short[] queue = new short[SIDE * SIDE];
    private int size;
    private int left;
    private int top;

    void centerOn(int x, int y) {
        left = x - REACH;
        top = y - REACH;
        size = 0;
        Arrays.fill(flooded, 0);
    }

    /** The cell must be within reach. */
    void add(int x, int y) {
        if (!has(x, y)) {
            flooded[y - top] |= 1L << (x - left);
            queue[size++] = (short) ((y - top) * SIDE + x - left);
        }
    }

    private boolean has(int x, int y) {
        return (flooded[y - top] >>> (x - left) & 1) != 0;
    }

    /** How many cells the flood has taken in. */
    int size() {
        return size;
    }

    /** True only if the search can get to none of the cells. It gives up beyond {@code limit} of them. */
    boolean isShut(Steps steps, int limit) {
        for (int i = 0; i < size; i++) {
            int x = left + queue[i] % SIDE;
            int y = top + queue[i] / SIDE;
            if (size > limit || isOnRim(x - left) || isOnRim(y - top) || steps.begins(x, y)) {
                return false;
            }
            for (int fromY = y - 1; fromY <= y + 1; fromY++) {
                for (int fromX = x - 1; fromX <= x + 1; fromX++) {
                    if (!has(fromX, fromY) && steps.leads(fromX, fromY, x, y)) {
                        add(fromX, fromY);
                    }
                }
            }
        }
        return true;
    }

    private static boolean isOnRim(int offset) {
        return offset == 0 || offset == SIDE - 1;
    }
}
