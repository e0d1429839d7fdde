package dev.vigil.benchmarks.frame.floor;

import dev.vigil.agent.Vec;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.GridNavigator;

/** Where a body fits, and what can be seen from where. As on Vigil's grid, a body is a square to walls. */
final class Terrain {
    /** A hair less than the radius, since paths graze corners. */
    private static final double HALF = Troops.RADIUS - 1e-3;

    private final GridNavigator navigator;
    private final int stride;
    /** With a border of walls. */
    private final boolean[] open;

    private final Vec from = new Vec();
    private final Vec to = new Vec();

    Terrain(GridNavigator navigator) {
        this.navigator = navigator;
        GridMap map = navigator.map();
        stride = map.width() + 2;
        open = new boolean[stride * (map.height() + 2)];
        for (int row = 0; row < map.height(); row++) {
            for (int column = 0; column < map.width(); column++) {
                open[(row + 1) * stride + column + 1] = !map.cell(column, row).blocksWalking();
            }
        }
    }

    /** For a point that is at most a step off the map. */
    @SuppressWarnings("ShortCircuitBoolean") // Four loads are cheaper than four branches.
    boolean fits(double x, double y) {
        int left = (int) (x + (1 - HALF));
        int right = (int) (x + (1 + HALF));
        int top = stride * (int) (y + (1 - HALF));
        int bottom = stride * (int) (y + (1 + HALF));
        return open[top + left] & open[top + right] & open[bottom + left] & open[bottom + right];
    }

    boolean isInView(double fromX, double fromY, double toX, double toY) {
        return navigator.hasLineOfSight(from.set(fromX, fromY), to.set(toX, toY));
    }
}
