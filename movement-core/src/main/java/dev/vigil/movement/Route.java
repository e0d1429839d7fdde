package dev.vigil.movement;

import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Require;
import java.util.Arrays;
import java.util.List;

/** The points of a patrol, and how to go round them. It is immutable, and copies its points. */
public final class Route {
    private final Vec[] points;
    private final boolean loops;
    final double pause;

    private Route(Vec[] points, boolean loops, double pause) {
        this.points = points;
        this.loops = loops;
        this.pause = pause;
    }

    /** After the last point comes the first. */
    public static Route loop(Vec... points) {
        return loop(Arrays.asList(points));
    }

    /** After the last point comes the first. */
    public static Route loop(List<Vec> points) {
        return new Route(copies(points), true, 0);
    }

    /** It turns back at each end. */
    public static Route backAndForth(Vec... points) {
        return backAndForth(Arrays.asList(points));
    }

    /** It turns back at each end. */
    public static Route backAndForth(List<Vec> points) {
        return new Route(copies(points), false, 0);
    }

    private static Vec[] copies(List<Vec> points) {
        Vec[] copies = new Vec[points.size()];
        for (int i = 0; i < copies.length; i++) {
            copies[i] = new Vec().set(Require.notNull("point " + i + " of a route", points.get(i)));
            Require.finite("point " + i + " of a route", copies[i].x + copies[i].y + copies[i].z);
        }
        return copies;
    }

    /** A copy that stands at each point for so many seconds. */
    public Route pausing(double seconds) {
        return new Route(points, loops, Require.notNegative("the pause", seconds));
    }

    public int size() {
        return points.length;
    }

    /** Copies a point, from 0 to {@link #size()} exclusive, into {@code out} and returns it. */
    public Vec point(int index, Vec out) {
        return out.set(points[index]);
    }

    /** The number of stops after which it repeats. */
    int lap() {
        return loops || points.length < 2 ? points.length : 2 * points.length - 2;
    }

    Vec stop(int number, Vec out) {
        int place = Math.floorMod(number, lap());
        return point(place < points.length ? place : lap() - place, out);
    }

    Object[] settings() {
        return new Object[] {points, loops, pause};
    }
}
