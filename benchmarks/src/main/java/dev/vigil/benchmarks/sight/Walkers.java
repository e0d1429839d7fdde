package dev.vigil.benchmarks.sight;

import java.util.SplittableRandom;

/** The game that every contestant watches: people who turn a little and take a step in each update. */
final class Walkers {
    static final double RANGE = 10;
    static final double FOV_DEGREES = 90;
    static final int FORGET_UPDATES = 30;
    static final double CLUSTER_DISTANCE = 1e6;

    private static final double OTHERS_IN_RANGE = 20;
    private static final double STEP = 0.1;
    private static final double MAX_TURN_RADIANS = 0.1;
    private static final int TURNS = 16;

    final int count;

    /** The side of the square, or of each of the two. */
    final double side;

    /** Those from this number on are in the far square. */
    final int firstFar;

    final double[] x;
    final double[] y;
    final double[] facingX;
    final double[] facingY;

    private final SplittableRandom random = new SplittableRandom(42);
    private final double[] turnCosines = new double[TURNS];
    private final double[] turnSines = new double[TURNS];

    private Walkers(int count, double side, int firstFar) {
        this.count = count;
        this.side = side;
        this.firstFar = firstFar;
        x = new double[count];
        y = new double[count];
        facingX = new double[count];
        facingY = new double[count];
        for (int i = 0; i < count; i++) {
            double angle = random.nextDouble(2 * Math.PI);
            x[i] = left(i) + random.nextDouble(side);
            y[i] = random.nextDouble(side);
            facingX[i] = StrictMath.cos(angle);
            facingY[i] = StrictMath.sin(angle);
        }
        for (int turn = 0; turn < TURNS; turn++) {
            double angle = MAX_TURN_RADIANS * (2.0 * turn / (TURNS - 1) - 1);
            turnCosines[turn] = StrictMath.cos(angle);
            turnSines[turn] = StrictMath.sin(angle);
        }
    }

    static Walkers spread(int count) {
        return new Walkers(count, sideFor(count), count);
    }

    /** Everyone is in range of everyone else. */
    static Walkers inOneRoom(int count) {
        return new Walkers(count, RANGE / Math.sqrt(2), count);
    }

    static Walkers inTwoClusters(int count) {
        return new Walkers(count, sideFor(count / 2), count / 2);
    }

    private static double sideFor(int count) {
        return Math.sqrt(count * Math.PI * RANGE * RANGE / OTHERS_IN_RANGE);
    }

    /** The left edge of a walker's square. */
    double left(int walker) {
        return walker < firstFar ? 0 : CLUSTER_DISTANCE;
    }

    /** One who would leave the square turns back instead. */
    void step() {
        for (int i = 0; i < count; i++) {
            int turn = random.nextInt() & (TURNS - 1);
            double dx = facingX[i] * turnCosines[turn] - facingY[i] * turnSines[turn];
            double dy = facingX[i] * turnSines[turn] + facingY[i] * turnCosines[turn];
            facingX[i] = isInside(x[i] - left(i) + STEP * dx) ? dx : -dx;
            facingY[i] = isInside(y[i] + STEP * dy) ? dy : -dy;
            x[i] += STEP * facingX[i];
            y[i] += STEP * facingY[i];
        }
    }

    private boolean isInside(double coordinate) {
        return coordinate >= 0 && coordinate < side;
    }

    /** 1 if a point at this offset is in range and in the cone of 90 degrees, or else 0. It has no branch. */
    static int inCone(double dx, double dy, double facingX, double facingY) {
        double squared = dx * dx + dy * dy;
        double ahead = dx * facingX + dy * facingY;
        long signs = Double.doubleToRawLongBits(RANGE * RANGE - squared)
                | Double.doubleToRawLongBits(ahead * Math.abs(ahead) - 0.5 * squared);
        return (int) (~signs >>> 63);
    }
}
