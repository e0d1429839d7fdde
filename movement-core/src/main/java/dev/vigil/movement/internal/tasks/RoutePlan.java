package dev.vigil.movement.internal.tasks;

import dev.vigil.agent.Vec;
import dev.vigil.movement.Route;
import java.util.Arrays;

/** The inside of a {@link Route}. It keeps bare coordinates, since a game often has a route for each agent. */
public final class RoutePlan {
    private final double[] coordinates;
    private final boolean loops;
    private final double pause;

    /** @param coordinates three for each point, which nobody may change afterwards */
    public RoutePlan(double[] coordinates, boolean loops, double pause) {
        this.coordinates = coordinates;
        this.loops = loops;
        this.pause = pause;
    }

    public RoutePlan pausing(double seconds) {
        return new RoutePlan(coordinates, loops, seconds);
    }

    double pause() {
        return pause;
    }

    public int size() {
        return coordinates.length / 3;
    }

    public Vec point(int index, Vec out) {
        if (index < 0 || index >= size()) {
            throw new ArrayIndexOutOfBoundsException("point " + index + " of a route that has " + size());
        }
        return out.set(coordinates[3 * index], coordinates[3 * index + 1], coordinates[3 * index + 2]);
    }

    /** The number of stops after which it repeats. */
    int lap() {
        return loops || size() < 2 ? size() : 2 * size() - 2;
    }

    Vec stop(int number, Vec out) {
        int place = Math.floorMod(number, lap());
        return point(place < size() ? place : lap() - place, out);
    }

    Object[] settings() {
        Vec[] points = new Vec[size()];
        Arrays.setAll(points, index -> point(index, new Vec()));
        return new Object[] {points, loops, pause};
    }
}
