package dev.vigil.movement.internal.grid;

import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.GridCell;
import dev.vigil.movement.GridNavigator;
import java.util.Arrays;
import java.util.List;

/** Draws the cells that are not open, joined into rectangles. */
public final class GridDrawing {
    private static final int WALL = 0x5C6878FF;
    private static final int PIT = 0x2F5D8AFF;
    private static final int SMOKE = 0x9AA5B160;

    private final GridNavigator grid;
    private final int width;
    private final int height;
    private final List<Vec> corners = Arrays.asList(new Vec(), new Vec(), new Vec(), new Vec());

    public GridDrawing(GridNavigator grid) {
        this.grid = grid;
        width = grid.map().width();
        height = grid.map().height();
    }

    public void draw(DebugDraw draw) {
        for (int row = 0; row < height; row++) {
            for (int left = 0, right; left < width; left = right) {
                GridCell cell = grid.cell(left, row);
                right = endOfRun(left, row);
                if (cell != GridCell.OPEN && !isRun(left, right, row - 1, cell)) {
                    int below = row + 1;
                    while (isRun(left, right, below, cell)) {
                        below++;
                    }
                    corner(0, left, row);
                    corner(1, right, row);
                    corner(2, right, below);
                    corner(3, left, below);
                    draw.polygon(corners, cell == GridCell.WALL ? WALL : cell == GridCell.PIT ? PIT : SMOKE);
                }
            }
        }
    }

    private int endOfRun(int left, int row) {
        int right = left + 1;
        while (right < width && grid.cell(right, row) == grid.cell(left, row)) {
            right++;
        }
        return right;
    }

    /** Whether a row has a run of such cells with exactly these ends. */
    private boolean isRun(int left, int right, int row, GridCell cell) {
        return row >= 0
                && row < height
                && grid.cell(left, row) == cell
                && (left == 0 || grid.cell(left - 1, row) != cell)
                && endOfRun(left, row) == right;
    }

    private void corner(int index, int column, int row) {
        Space space = grid.space();
        Vec point = grid.center(column, row, corners.get(index));
        double half = grid.cellSize() / 2;
        space.point(space.u(point) - half, space.v(point) - half, 0, point);
    }
}
