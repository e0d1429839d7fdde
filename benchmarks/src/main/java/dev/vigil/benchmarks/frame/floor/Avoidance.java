package dev.vigil.benchmarks.frame.floor;

import static dev.vigil.benchmarks.frame.floor.Troops.RADIUS;
import static dev.vigil.benchmarks.frame.floor.Troops.length;

/** Vigil's rule for giving way: one who walks swerves and is repelled, and those who stand ease apart. */
final class Avoidance {
    private static final double CONTACT = 2 * RADIUS;
    private static final double LOOK_AHEAD = 2.5 * CONTACT;
    private static final double BERTH = 1.1 * CONTACT;
    private static final double SLOP = 0.01 * CONTACT;
    private static final double MAX_PUSH = 0.75;
    private static final double EASING = 30.0 / Troops.HZ;
    private static final double MAX_EASE = 2.0 / Troops.HZ;

    /** The last answer. */
    double pushX;

    double pushY;

    private final Troops troops;
    private final UniformGrid grid;
    private final Paths paths;
    private final int[] found;

    Avoidance(Troops troops, UniformGrid grid, Paths paths) {
        this.troops = troops;
        this.grid = grid;
        this.paths = paths;
        found = new int[troops.count];
    }

    /** Returns whether there is a push, which is a share of the stride. */
    boolean steer(int i, double headingX, double headingY, double toWaypoint) {
        int count = grid.search(troops.x[i], troops.y[i], LOOK_AHEAD, found);
        if (count < 2) {
            return false;
        }
        pushX = 0;
        pushY = 0;
        for (int n = 0; n < count; n++) {
            int slot = found[n];
            int other = grid.trooper[slot];
            if (other == i) {
                continue;
            }
            double dx = grid.x[slot] - troops.x[i];
            double dy = grid.y[slot] - troops.y[i];
            double ahead = dx * headingX + dy * headingY;
            double aside = dy * headingX - dx * headingY;
            if (ahead > 0
                    && Math.abs(aside) < BERTH
                    && ahead < toWaypoint
                    && length(toWaypoint - ahead, aside) >= BERTH
                    && speedAlong(other, headingX, headingY) <= 0.9 * paths.stride[i]) {
                double strength = Math.copySign(3 * (1 - Math.abs(aside) / BERTH), aside);
                pushX += headingY * strength;
                pushY -= headingX * strength;
            }
            if (dx * dx + dy * dy < CONTACT * CONTACT) {
                double distance = length(dx, dy);
                repel(i < other, dx, dy, distance, Math.min(1, 4 * (CONTACT - distance) / CONTACT));
            }
        }
        return limit(1, MAX_PUSH);
    }

    /** Returns whether there is a push, which is a distance. */
    boolean separate(int i) {
        int count = grid.search(troops.x[i], troops.y[i], CONTACT - SLOP, found);
        if (count < 2) {
            return false;
        }
        pushX = 0;
        pushY = 0;
        int touching = 0;
        for (int n = 0; n < count; n++) {
            int slot = found[n];
            int other = grid.trooper[slot];
            if (other != i && paths.stride[other] == 0) {
                double dx = grid.x[slot] - troops.x[i];
                double dy = grid.y[slot] - troops.y[i];
                double distance = length(dx, dy);
                touching++;
                repel(i < other, dx, dy, distance, (CONTACT - distance) / 2);
            }
        }
        return limit(EASING / Math.max(1, touching / 2.0), MAX_EASE);
    }

    private double speedAlong(int i, double headingX, double headingY) {
        if (paths.stride[i] == 0) {
            return 0;
        }
        double dx = paths.waypointX[i] - troops.x[i];
        double dy = paths.waypointY[i] - troops.y[i];
        return paths.stride[i] * (dx * headingX + dy * headingY) / (length(dx, dy) + Double.MIN_NORMAL);
    }

    private void repel(boolean isFirst, double dx, double dy, double distance, double strength) {
        if (distance == 0) {
            pushX += isFirst ? strength : -strength;
        } else {
            double scale = strength / distance;
            pushX -= dx * scale;
            pushY -= dy * scale;
        }
    }

    private boolean limit(double scale, double most) {
        if (pushX == 0 && pushY == 0) {
            return false;
        }
        double factor = Math.min(scale, most / length(pushX, pushY));
        pushX *= factor;
        pushY *= factor;
        return true;
    }
}
