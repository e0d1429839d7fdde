package dev.vigil.examples.shooter;

import dev.vigil.agent.Vec;
import dev.vigil.movement.GridMap;

/** Lines of sight by plain geometry, sharing no code with the navigator. A line that grazes a corner counts either way. */
record Walls(GridMap map) {
    private static final double GRAZE = 1e-6;

    boolean block(Vec from, Vec to) {
        return cross(from, to, GRAZE);
    }

    boolean leaveClear(Vec from, Vec to) {
        return !cross(from, to, -GRAZE);
    }

    private boolean cross(Vec from, Vec to, double margin) {
        int lastRow = Math.min(map.height() - 1, (int) Math.max(from.y, to.y) + 1);
        int lastColumn = Math.min(map.width() - 1, (int) Math.max(from.x, to.x) + 1);
        for (int row = Math.max(0, (int) Math.min(from.y, to.y) - 1); row <= lastRow; row++) {
            for (int column = Math.max(0, (int) Math.min(from.x, to.x) - 1); column <= lastColumn; column++) {
                if (map.cell(column, row).blocksSight()) {
                    double[] across = span(from.x, to.x, column - margin, column + 1 + margin);
                    double[] down = span(from.y, to.y, row - margin, row + 1 + margin);
                    if (Math.max(0, Math.max(across[0], down[0])) <= Math.min(1, Math.min(across[1], down[1]))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** The fractions of the way at which a coordinate comes between two bounds, and leaves. */
    private static double[] span(double from, double to, double low, double high) {
        double first = (low - from) / (to - from);
        double second = (high - from) / (to - from);
        return new double[] {Math.min(first, second), Math.max(first, second)};
    }
}
