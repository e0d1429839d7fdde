package dev.vigil.examples.stage;

import dev.vigil.movement.GridMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The cells within a short walk of one cell. A step goes up, down, left or right. */
public final class Flood {
    private final Map<Cell, Integer> steps = new HashMap<>();
    private final List<Cell> cells = new ArrayList<>();
    private final int limit;

    Flood(GridMap map, Cell origin, int limit) {
        this.limit = limit;
        visit(map, origin.column(), origin.row(), 0);
        for (int i = 0; i < cells.size() && stepsTo(cells.get(i)) < limit; i++) {
            Cell cell = cells.get(i);
            int next = stepsTo(cell) + 1;
            visit(map, cell.column() + 1, cell.row(), next);
            visit(map, cell.column() - 1, cell.row(), next);
            visit(map, cell.column(), cell.row() + 1, next);
            visit(map, cell.column(), cell.row() - 1, next);
        }
    }

    private void visit(GridMap map, int column, int row, int count) {
        Cell cell = new Cell(column, row);
        if (Ground.isWalkable(map, column, row) && steps.putIfAbsent(cell, count) == null) {
            cells.add(cell);
        }
    }

    /** Nearest first. */
    public List<Cell> cells() {
        return List.copyOf(cells);
    }

    /** One more than the limit for a cell that the flood did not reach. */
    public int stepsTo(Cell cell) {
        return steps.getOrDefault(cell, limit + 1);
    }

    /** The cell with the highest score, and the nearest of equals. Each is scored once, so a score may be random. */
    public Cell best(ToDoubleFunction<Cell> score) {
        Cell best = cells.get(0);
        double highest = Double.NEGATIVE_INFINITY;
        for (Cell cell : cells) {
            double value = score.applyAsDouble(cell);
            if (value > highest) {
                best = cell;
                highest = value;
            }
        }
        return best;
    }
}
