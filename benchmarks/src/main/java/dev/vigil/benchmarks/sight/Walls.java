package dev.vigil.benchmarks.sight;

import java.util.SplittableRandom;

/** Unit cells of which 5% are blocked, and the one ray test that all contestants share. */
final class Walls {
    private final int width;
    private final boolean[] blocked;

    Walls(double side) {
        width = (int) side + 1;
        blocked = new boolean[width * width];
        SplittableRandom random = new SplittableRandom(7);
        for (int cell = 0; cell < blocked.length; cell++) {
            blocked[cell] = random.nextInt(20) == 0;
        }
    }

    /** Whether the line crosses a blocked cell after the one that it starts in. */
    boolean blocks(double fromX, double fromY, double toX, double toY) {
        int column = (int) fromX;
        int row = (int) fromY;
        int across = Math.abs((int) toX - column);
        int down = Math.abs((int) toY - row);
        int stepAcross = toX > fromX ? 1 : -1;
        int stepDown = toY > fromY ? width : -width;
        double dx = Math.abs(toX - fromX);
        double dy = Math.abs(toY - fromY);
        // Negative when the line meets the next column before the next row.
        double error = (toX > fromX ? column + 1 - fromX : fromX - column) * dy
                - (toY > fromY ? row + 1 - fromY : fromY - row) * dx;
        int cell = row * width + column;
        while (across + down > 0) {
            if (down == 0 || (across > 0 && error < 0)) {
                cell += stepAcross;
                error += dy;
                across--;
            } else {
                cell += stepDown;
                error -= dx;
                down--;
            }
            if (blocked[cell]) {
                return true;
            }
        }
        return false;
    }
}
