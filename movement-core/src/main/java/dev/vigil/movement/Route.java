package dev.vigil.movement;

import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.movement.internal.tasks.RoutePlan;
import java.util.Arrays;
import java.util.List;

/** The points of a patrol, and how to go round them. It is immutable, and copies its points. */
public final class Route {
    final RoutePlan plan;

    private Route(RoutePlan plan) {
        this.plan = plan;
    }

    /** After the last point comes the first. */
    public static Route loop(Vec... points) {
        return loop(Arrays.asList(points));
    }

    /** After the last point comes the first. */
    public static Route loop(List<Vec> points) {
        return new Route(new RoutePlan(coordinates(points), true, 0));
    }

    /** It turns back at each end. */
    public static Route backAndForth(Vec... points) {
        return backAndForth(Arrays.asList(points));
    }

    /** It turns back at each end. */
    public static Route backAndForth(List<Vec> points) {
        return new Route(new RoutePlan(coordinates(points), false, 0));
    }

    private static double[] coordinates(List<Vec> points) {
        double[] coordinates = new double[3 * points.size()];
        for (int i = 0; i < points.size(); i++) {
            Vec point = Require.notNull("point " + i + " of a route", points.get(i));
            Require.finite("point " + i + " of a route", point.x + point.y + point.z);
            coordinates[3 * i] = point.x;
            coordinates[3 * i + 1] = point.y;
            coordinates[3 * i + 2] = point.z;
        }
        return coordinates;
    }

    /** A copy that stands at each point for so many seconds. */
    public Route pausing(double seconds) {
        return new Route(plan.pausing(Require.notNegative("the pause", seconds)));
    }

    public int size() {
        return plan.size();
    }

    /** Copies a point, from 0 to {@link #size()} exclusive, into {@code out} and returns it. */
    public Vec point(int index, Vec out) {
        return plan.point(index, out);
    }
}
