package dev.vigil.benchmarks.frame.floor;

import static dev.vigil.benchmarks.frame.floor.Troops.length;

/** Moves and turns every body, and writes the poses that changed to the pawns. */
final class Locomotion {
    private static final double TURN = Math.toRadians(540.0 / Troops.HZ);
    private static final double COS_TURN = StrictMath.cos(TURN);
    private static final double SIN_TURN = StrictMath.sin(TURN);
    private static final int KNOCKBACK_UPDATES = Troops.updates(0.25);

    private final Troops troops;
    private final Terrain terrain;
    private final Paths paths;
    private final Avoidance avoidance;

    private final boolean[] gazes;
    private final float[] gazeX;
    private final float[] gazeY;
    private final byte[] knockbackLeft;
    private final float[] knockbackX;
    private final float[] knockbackY;

    Locomotion(Troops troops, Terrain terrain, Paths paths, Avoidance avoidance) {
        this.troops = troops;
        this.terrain = terrain;
        this.paths = paths;
        this.avoidance = avoidance;
        gazes = new boolean[troops.count];
        gazeX = new float[troops.count];
        gazeY = new float[troops.count];
        knockbackLeft = new byte[troops.count];
        knockbackX = new float[troops.count];
        knockbackY = new float[troops.count];
    }

    void face(int i, double x, double y) {
        gazes[i] = true;
        gazeX[i] = (float) x;
        gazeY[i] = (float) y;
    }

    void faceForward(int i) {
        gazes[i] = false;
    }

    void knockBack(int i, double dx, double dy) {
        knockbackLeft[i] = (byte) KNOCKBACK_UPDATES;
        knockbackX[i] = (float) (dx / KNOCKBACK_UPDATES);
        knockbackY[i] = (float) (dy / KNOCKBACK_UPDATES);
    }

    void moveAll() {
        for (int i = 0; i < troops.count; i++) {
            boolean changed = true;
            if (paths.stride[i] > 0) {
                walk(i);
            } else if (knockbackLeft[i] > 0) {
                knockbackLeft[i]--;
                slide(i, knockbackX[i], knockbackY[i]);
            } else if (avoidance.separate(i)) {
                slide(i, avoidance.pushX, avoidance.pushY);
            } else {
                changed = false;
            }
            if (gazes[i]) {
                changed |= turnToGaze(i);
            }
            if (changed) {
                troops.writePose(i);
            }
        }
    }

    private void walk(int i) {
        double dx = paths.waypointX[i] - troops.x[i];
        double dy = paths.waypointY[i] - troops.y[i];
        double leg = length(dx, dy);
        double inverse = 1 / (leg + Double.MIN_NORMAL);
        double headingX = dx * inverse;
        double headingY = dy * inverse;
        double toGo = leg + paths.beyond[i];
        double step = paths.stride[i];
        if (toGo <= step || leg <= step) {
            step = Math.max(0, Math.min(leg, toGo));
            slide(i, headingX * step, headingY * step);
            if (toGo <= paths.stride[i]) {
                paths.finish(i);
            } else {
                paths.headForNext(i);
            }
            return;
        }
        if (avoidance.steer(i, headingX, headingY, leg)) {
            step = giveWay(i, headingX, headingY, leg, step);
        }
        if (step > 0 && !slide(i, headingX * step, headingY * step)) {
            paths.blocked[i] = true;
        }
        if (!gazes[i]) {
            turn(i, headingX, headingY);
        }
    }

    /** Swerves if that is clear and brings the waypoint nearer, or else hangs back. Returns what is left of the step. */
    private double giveWay(int i, double headingX, double headingY, double leg, double step) {
        double dx = headingX + avoidance.pushX;
        double dy = headingY + avoidance.pushY;
        double scale = step / Math.max(1, length(dx, dy));
        double x = troops.x[i] + dx * scale;
        double y = troops.y[i] + dy * scale;
        if (terrain.fits(x, y) && length(paths.waypointX[i] - x, paths.waypointY[i] - y) < leg - step / 8) {
            troops.x[i] = x;
            troops.y[i] = y;
            return 0;
        }
        return step * (1 + Math.min(0, avoidance.pushX * headingX + avoidance.pushY * headingY));
    }

    /** Takes a step, or the part of it that runs along a wall. Returns whether that was most of it. */
    private boolean slide(int i, double dx, double dy) {
        double x = troops.x[i];
        double y = troops.y[i];
        if (terrain.fits(x + dx, y + dy)) {
            troops.x[i] = x + dx;
            troops.y[i] = y + dy;
            return true;
        }
        if (terrain.fits(x + dx, y)) {
            troops.x[i] = x + dx;
            return Math.abs(dx) > Math.abs(dy);
        }
        if (terrain.fits(x, y + dy)) {
            troops.y[i] = y + dy;
            return Math.abs(dy) > Math.abs(dx);
        }
        return false;
    }

    private boolean turnToGaze(int i) {
        double dx = gazeX[i] - troops.x[i];
        double dy = gazeY[i] - troops.y[i];
        if (dx * troops.facingX[i] + dy * troops.facingY[i] >= 0
                && Math.abs(dx * troops.facingY[i] - dy * troops.facingX[i]) < 1e-9) {
            return false;
        }
        double inverse = 1 / length(dx, dy);
        turn(i, dx * inverse, dy * inverse);
        return true;
    }

    private void turn(int i, double towardX, double towardY) {
        double x = troops.facingX[i];
        double y = troops.facingY[i];
        if (x * towardX + y * towardY >= COS_TURN) {
            troops.facingX[i] = towardX;
            troops.facingY[i] = towardY;
        } else {
            double sin = Math.copySign(SIN_TURN, x * towardY - y * towardX);
            troops.facingX[i] = x * COS_TURN - y * sin;
            troops.facingY[i] = x * sin + y * COS_TURN;
        }
    }
}
