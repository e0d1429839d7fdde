package dev.vigil.movement.internal.grid;

import dev.vigil.movement.GridCell;

/** A {@link GridCell} as grids store it: a set of two bits. */
public final class CellBits {
    public static final int BLOCKS_WALKING = 1;
    public static final int BLOCKS_SIGHT = 2;

    private static final GridCell[] BY_BITS = {GridCell.OPEN, GridCell.PIT, GridCell.SMOKE, GridCell.WALL};

    private CellBits() {}

    public static byte of(GridCell cell) {
        return (byte) ((cell.blocksWalking() ? BLOCKS_WALKING : 0) | (cell.blocksSight() ? BLOCKS_SIGHT : 0));
    }

    public static GridCell cell(int bits) {
        return BY_BITS[bits];
    }
}
