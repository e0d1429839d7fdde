package dev.vigil.benchmarks.hearing;

import java.util.SplittableRandom;

/** The game that every contestant listens to: people who walk straight across a square, a few of whom shout. */
final class Town {
    static final double RANGE = 10;

    /** At a distance of 1. */
    static final double SHOUT_DECIBELS = 60;

    /** A shout falls to this at a distance of about 9. */
    static final double THRESHOLD_DECIBELS = 41;

    static final int FORGET_UPDATES = 30;

    private static final double OTHERS_IN_RANGE = 20;
    private static final double STEP = 0.1;
    private static final int PEOPLE_PER_SHOUT = 100;

    final int count;
    final double side;
    final double[] x;
    final double[] y;

    /** Who shouts in this update. */
    final int[] shouters;

    private final SplittableRandom random = new SplittableRandom(42);
    private final double[] stepX;
    private final double[] stepY;

    Town(int count) {
        this.count = count;
        side = Math.sqrt(count * Math.PI * RANGE * RANGE / OTHERS_IN_RANGE);
        x = random.doubles(count, 0, side).toArray();
        y = random.doubles(count, 0, side).toArray();
        stepX = random.doubles(count, -STEP, STEP).toArray();
        stepY = random.doubles(count, -STEP, STEP).toArray();
        shouters = new int[count / PEOPLE_PER_SHOUT];
    }

    void step() {
        walk(x, stepX);
        walk(y, stepY);
        for (int i = 0; i < shouters.length; i++) {
            shouters[i] = random.nextInt(count);
        }
    }

    /** One who would leave the square turns back instead. */
    private void walk(double[] places, double[] steps) {
        for (int i = 0; i < count; i++) {
            double next = places[i] + steps[i];
            if (next < 0 || next >= side) {
                steps[i] = -steps[i];
            } else {
                places[i] = next;
            }
        }
    }
}
