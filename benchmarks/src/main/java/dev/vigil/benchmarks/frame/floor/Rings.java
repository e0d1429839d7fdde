package dev.vigil.benchmarks.frame.floor;

import static dev.vigil.benchmarks.frame.floor.Troops.NOBODY;

import java.util.Arrays;

/** Six places round each target, for those who wait for a token. Any who are left over wait further out. */
final class Rings {
    private static final int SECTORS = 6;
    private static final double RADIUS = 2.8;
    private static final double NEAR_ENOUGH = RADIUS / 8;
    private static final double SIN_60 = Math.sqrt(0.75);
    private static final double[] COS = {1, 0.5, -0.5, -1, -0.5, 0.5};
    private static final double[] SIN = {0, SIN_60, SIN_60, 0, -SIN_60, -SIN_60};

    private final Troops troops;
    private final Terrain terrain;
    private final Paths paths;
    /** By target, a bit for each sector. */
    private final int[] taken;

    private final int[] center;
    private final byte[] sector;

    Rings(Troops troops, Terrain terrain, Paths paths) {
        this.troops = troops;
        this.terrain = terrain;
        this.paths = paths;
        taken = new int[troops.count];
        center = new int[troops.count];
        sector = new byte[troops.count];
        Arrays.fill(center, NOBODY);
    }

    /** Heads along the ring for its place beside a target that it believes to be at a point. */
    void circle(int i, int target, double x, double y, double speed) {
        double dx = troops.x[i] - x;
        double dy = troops.y[i] - y;
        if (center[i] != NOBODY && !isOpen(sector[i], x, y)) {
            leave(i);
        }
        if (center[i] == NOBODY && !claim(i, target, x, y)) {
            paths.goTo(i, x, y, 2 * RADIUS, speed);
            return;
        }
        int next = sector[i];
        while (dx * COS[next] + dy * SIN[next] < 0.45 * Troops.length(dx, dy)) {
            next = (next + (dy * COS[next] - dx * SIN[next] < 0 ? SECTORS - 1 : 1)) % SECTORS;
        }
        paths.goTo(i, x + RADIUS * COS[next], y + RADIUS * SIN[next], NEAR_ENOUGH, speed);
    }

    void leave(int i) {
        if (center[i] != NOBODY) {
            taken[center[i]] &= ~(1 << sector[i]);
            center[i] = NOBODY;
        }
    }

    private boolean claim(int i, int target, double x, double y) {
        double best = Double.NEGATIVE_INFINITY;
        for (int each = 0; each < SECTORS; each++) {
            double nearness = (troops.x[i] - x) * COS[each] + (troops.y[i] - y) * SIN[each];
            if ((taken[target] & 1 << each) == 0 && nearness > best && isOpen(each, x, y)) {
                best = nearness;
                center[i] = target;
                sector[i] = (byte) each;
            }
        }
        if (center[i] == NOBODY) {
            return false;
        }
        taken[target] |= 1 << sector[i];
        return true;
    }

    private boolean isOpen(int which, double x, double y) {
        return terrain.isInView(x, y, x + RADIUS * COS[which], y + RADIUS * SIN[which]);
    }
}
