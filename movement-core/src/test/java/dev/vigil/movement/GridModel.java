package dev.vigil.movement;

import dev.vigil.agent.AiRandom;
import dev.vigil.agent.Vec;
import dev.vigil.movement.internal.grid.CellBits;
import java.util.ArrayDeque;
import java.util.Arrays;

/** Slow and obvious answers about a grid with cells of size 1 at the origin. */
final class GridModel {
    private GridModel() {}

    static GridMap randomMap(AiRandom random, double mostBlocked) {
        double density = random.between(0, mostBlocked);
        boolean wide = random.nextInt(2) == 0;
        int longSide = 1 + random.nextInt(140);
        int shortSide = 1 + random.nextInt(20);
        return GridMap.of(
                wide ? longSide : shortSide,
                wide ? shortSide : longSide,
                (c, r) -> random.nextDouble() < density ? GridCell.WALL : GridCell.OPEN);
    }

    static void editAtRandom(GridNavigator grid, AiRandom random) {
        GridMap map = grid.map();
        grid.setCell(random.nextInt(map.width()), random.nextInt(map.height()), CellBits.cell(random.nextInt(4)));
    }

    static Vec randomPoint(GridNavigator grid, AiRandom random) {
        return new Vec(
                random.between(0, grid.map().width()),
                random.between(0, grid.map().height()));
    }

    /** Whether the block of span by span cells that starts here can be walked on. */
    static boolean fits(GridNavigator grid, int x, int y, int span) {
        for (int i = 0; i < span * span; i++) {
            if (!grid.isWalkable(new Vec(x + i % span, Math.floorDiv(i, span) + y))) {
                return false;
            }
        }
        return true;
    }

    /** The shortest distance to each cell, by relaxing edges until nothing improves. */
    static double[] distances(GridNavigator grid, int startX, int startY, int span) {
        int width = grid.map().width();
        double[] best = new double[width * grid.map().height()];
        Arrays.fill(best, Double.POSITIVE_INFINITY);
        best[startY * width + startX] = 0;
        ArrayDeque<Integer> queue = new ArrayDeque<>();
        queue.add(startY * width + startX);
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            int x = cell % width;
            int y = cell / width;
            for (int i = 0; i < 9; i++) {
                int toX = x + i % 3 - 1;
                int toY = y + i / 3 - 1;
                double distance = best[cell] + Math.hypot(toX - x, toY - y);
                if (fits(grid, toX, toY, span)
                        && distance < best[toY * width + toX] - 1e-9
                        && fits(grid, toX, y, span)
                        && fits(grid, x, toY, span)) {
                    best[toY * width + toX] = distance;
                    queue.add(toY * width + toX);
                }
            }
        }
        return best;
    }

    /** The distance to the nearest ground that cannot be walked on, or 3 if that is more. */
    static double clearance(GridNavigator grid, Vec point) {
        double least = 3;
        for (int y = grid.row(point) - 3; y <= grid.row(point) + 3; y++) {
            for (int x = grid.column(point) - 3; x <= grid.column(point) + 3; x++) {
                if (!fits(grid, x, y, 1)) {
                    least = Math.min(least, Area.box(x, y, 1, 1).distanceTo(point.x, point.y));
                }
            }
        }
        return least;
    }

    /** The least value that a measure takes along a path. */
    static double leastAlong(NavPath path, Area measure) {
        double least = Double.POSITIVE_INFINITY;
        for (int i = 1; i < path.size(); i++) {
            Vec a = path.waypoint(i - 1, new Vec());
            Vec b = path.waypoint(i, new Vec());
            int samples = 1 + (int) (8 * a.distanceTo(b));
            for (int s = 0; s <= samples; s++) {
                double t = (double) s / samples;
                least = Math.min(least, measure.distanceTo(a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)));
            }
        }
        return least;
    }

    /** Whether the line crosses a cell that blocks sight, trying each cell in turn. */
    static boolean blocksSight(GridNavigator grid, Vec a, Vec b) {
        for (int y = 0; y < grid.map().height(); y++) {
            for (int x = 0; x < grid.map().width(); x++) {
                double left = (x - a.x) / (b.x - a.x);
                double right = (x + 1 - a.x) / (b.x - a.x);
                double top = (y - a.y) / (b.y - a.y);
                double bottom = (y + 1 - a.y) / (b.y - a.y);
                double enters = Math.max(0, Math.max(Math.min(left, right), Math.min(top, bottom)));
                double leaves = Math.min(1, Math.min(Math.max(left, right), Math.max(top, bottom)));
                if (enters < leaves && grid.cell(x, y).blocksSight()) {
                    return true;
                }
            }
        }
        return false;
    }
}
