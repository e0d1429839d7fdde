package dev.vigil.movement.internal.area;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.internal.util.GroundMath;

/** Walks one way round the outline of some areas, a step at a time. Points have u as X and v as Y. */
final class WallFollower {
    /** Headings are counted in these parts of a circle, and are not wrapped, so they tell how far it has turned. */
    static final int HEADINGS = 16;

    /** A step is at least this share of the way so far, so that an outline of any size takes few. */
    private static final double GROWTH = 1 / 64.0;

    private static final int MOST_STEPS = 1024;
    private static final Vec[] TURNS = new Vec[HEADINGS];

    static {
        for (int i = 0; i < HEADINGS; i++) {
            TURNS[i] = GroundMath.rotate(Space.XY, -1, 0, (2.0 * i / HEADINGS - 1) * Math.PI, new Vec());
        }
    }

    final NavPath track = new NavPath();
    final Vec here = new Vec();

    private final AreaClearance clearance;
    private final int side;
    private final Vec origin = new Vec();
    private final Vec forward = new Vec();
    private final Vec next = new Vec();
    private double leastStep;
    private int heading;
    private int firstHeading;
    private boolean done;

    /** @param side 1 or -1: the way that it turns from a wall */
    WallFollower(AreaClearance clearance, int side) {
        this.clearance = clearance;
        this.side = side;
    }

    /** Sets {@code out} to the point at a distance, on a heading that counts from a direction of length 1. */
    static Vec ahead(Vec from, Vec direction, int heading, double distance, Vec out) {
        Vec turn = TURNS[heading & (HEADINGS - 1)];
        return out.set(
                from.x + distance * (direction.x * turn.x - direction.y * turn.y),
                from.y + distance * (direction.x * turn.y + direction.y * turn.x));
    }

    /** Starts where the straight way to a goal is barred. */
    void begin(Vec start, Vec goal, double step) {
        track.clear().add(here.set(origin.set(start)));
        forward.set(goal).addScaled(start, -1).normalize();
        leastStep = step;
        heading = side * HEADINGS / 4;
        done = false;
    }

    /** Whether it has been all the way round, or can go no further. */
    boolean isDone() {
        return done;
    }

    double step() {
        return Math.max(leastStep, GROWTH * track.length());
    }

    void advance() {
        double step = step();
        if (!turn(step, step / 4) && !turn(step, 0)) {
            done = true;
            return;
        }
        int before = track.size();
        firstHeading = before == 1 ? heading : firstHeading;
        track.add(ahead(here, forward, heading, step, here));
        boolean round = Math.abs(heading - firstHeading) >= HEADINGS * 3 / 4 && here.distanceTo(origin) < 2 * step;
        done = round || track.size() == before || track.size() >= MOST_STEPS;
    }

    /** Takes the open heading that is nearest to the wall. */
    private boolean turn(double step, double berth) {
        int inward = heading - side * HEADINGS / 4;
        for (int i = 0; i < HEADINGS; i++) {
            if (isOpen(inward + side * i, step, berth)) {
                heading = inward + side * i;
                // Past a corner, the wall is behind it.
                for (int more = 1; i == 0 && more < HEADINGS / 4 && isOpen(heading - side, step, berth); more++) {
                    heading -= side;
                }
                return true;
            }
        }
        return false;
    }

    private boolean isOpen(int way, double step, double berth) {
        ahead(here, forward, way, step, next);
        return clearance.room(next.x, next.y) > berth && clearance.isClear(here, next);
    }
}
