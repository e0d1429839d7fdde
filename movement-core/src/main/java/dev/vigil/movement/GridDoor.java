package dev.vigil.movement;

import dev.vigil.agent.internal.util.Require;

/**
 * A block of cells that open and shut together, made by {@link GridNavigator#door}. It has no state but those cells, so
 * it is right after a restore.
 */
public final class GridDoor {
    private final GridNavigator grid;
    private final int column;
    private final int row;
    private final int width;
    private final int height;
    private final GridCell shut;

    GridDoor(GridNavigator grid, int column, int row, int width, int height, GridCell shut) {
        this.grid = grid;
        this.column = column;
        this.row = row;
        this.width = Require.atLeast("a door's width", width, 1);
        this.height = Require.atLeast("a door's height", height, 1);
        this.shut = Require.notNull("shut", shut);
        if (shut == GridCell.OPEN) {
            throw new IllegalArgumentException("a door that is shut must block something: pass WALL, PIT or SMOKE");
        }
        grid.map().index(column, row);
        grid.map().index(column + width - 1, row + height - 1);
    }

    /** Makes its cells open. */
    public void open() {
        fill(GridCell.OPEN);
    }

    /** Shuts it. Paths through it are planned again in the next update. */
    public void close() {
        fill(shut);
    }

    /** Whether all of its cells are open. */
    public boolean isOpen() {
        for (int i = 0; i < width * height; i++) {
            if (grid.cell(column + i % width, row + i / width) != GridCell.OPEN) {
                return false;
            }
        }
        return true;
    }

    private void fill(GridCell cell) {
        for (int i = 0; i < width * height; i++) {
            grid.setCell(column + i % width, row + i / width, cell);
        }
    }
}
