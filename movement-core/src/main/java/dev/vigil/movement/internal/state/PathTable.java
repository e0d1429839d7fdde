package dev.vigil.movement.internal.state;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.PathStatus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What is left of each trip's path, and the body's headway along it, by its row in the {@link TripTable}. A row holds the
 * present <em>leg</em>, which is all that a step reads. The waypoints after it lie in a pool.
 */
public final class PathTable {
    private static final int WAYPOINT = 0;
    private static final int LEG_START = 3;
    private static final int LENGTH_AFTER_WAYPOINT = 6;
    private static final int END_GAP = 7;
    private static final int LAST_REMAINING = 8;
    private static final int HEADWAY = 9;
    private static final int STALLED_FOR = 10;
    private static final int SPARE_TIME = 11;
    private static final int ROW = 12;

    private final Space space;
    private final PackedRows rows;
    private final Vec from = new Vec();
    private final Vec to = new Vec();
    private PathStatus[] statuses = {};
    private int[] laterWaypoints = {};
    private WaypointPool pool;

    PathTable(Space space) {
        this.space = space;
        rows = new PackedRows(ROW, space);
        pool = new WaypointPool(space);
    }

    public boolean hasPath(int trip) {
        return statuses[trip] != PathStatus.NONE;
    }

    public boolean isComplete(int trip) {
        return statuses[trip] == PathStatus.COMPLETE;
    }

    public boolean isOnLastLeg(int trip) {
        return laterWaypoints[trip] == WaypointPool.END;
    }

    /** The waypoint that the body is heading for. */
    public Vec waypoint(int trip, Vec out) {
        return rows.point(trip, WAYPOINT, out);
    }

    public double waypointU(int trip) {
        return rows.u(trip, WAYPOINT);
    }

    public double waypointV(int trip) {
        return rows.v(trip, WAYPOINT);
    }

    public double waypointHeight(int trip) {
        return rows.height(trip, WAYPOINT);
    }

    public double legStartU(int trip) {
        return rows.u(trip, LEG_START);
    }

    public double legStartV(int trip) {
        return rows.v(trip, LEG_START);
    }

    public double legStartHeight(int trip) {
        return rows.height(trip, LEG_START);
    }

    public double distanceToWaypoint(int trip, double u, double v) {
        return rows.groundDistance(trip, WAYPOINT, u, v);
    }

    /** From a point, by way of the waypoint, to the end. */
    public double remaining(int trip, double u, double v) {
        return distanceToWaypoint(trip, u, v) + rows.get(trip, LENGTH_AFTER_WAYPOINT);
    }

    /** From the end to the goal that it was planned for. Heights count only if they may be what is in the way. */
    public double endGap(int trip) {
        return rows.get(trip, END_GAP);
    }

    /** How far from its goal a partial path ends; 0 for any other. */
    public double shortfall(int trip) {
        return statuses[trip] == PathStatus.PARTIAL ? endGap(trip) : 0;
    }

    /** Takes a path that has a waypoint, from the leg that ends at waypoint {@code next}. */
    public void set(int trip, NavPath path, int next, Vec goal) {
        clear(trip);
        statuses[trip] = path.status();
        for (int i = path.size() - 1; i > next; i--) {
            laterWaypoints[trip] = pool.prepend(path.waypoint(i, to), laterWaypoints[trip]);
        }
        path.waypoint(path.size() - 1, to);
        rows.set(trip, END_GAP, path.isComplete() ? space.groundDistance(to, goal) : space.distance(to, goal));
        rows.setPoint(trip, LEG_START, path.waypoint(Math.max(0, next - 1), to));
        rows.setPoint(trip, WAYPOINT, path.waypoint(next, to));
        measure(trip);
    }

    /** Goes on to the next leg, which must exist. */
    public void advance(int trip) {
        rows.setPoint(trip, LEG_START, waypoint(trip, to));
        rows.setPoint(trip, WAYPOINT, pool.point(laterWaypoints[trip], to));
        laterWaypoints[trip] = pool.removeFirst(laterWaypoints[trip]);
        measure(trip);
    }

    private void measure(int trip) {
        double length = 0;
        waypoint(trip, from);
        for (int node = laterWaypoints[trip]; node != WaypointPool.END; node = pool.next(node)) {
            length += space.groundDistance(from, pool.point(node, to));
            from.set(to);
        }
        rows.set(trip, LENGTH_AFTER_WAYPOINT, length);
    }

    /** Copies the path from the start of the present leg on. See {@link #indexOfWaypoint}. */
    public NavPath copyRest(int trip, NavPath out) {
        out.clear();
        if (hasPath(trip)) {
            out.add(rows.point(trip, LEG_START, to)).add(waypoint(trip, to));
            for (int node = laterWaypoints[trip]; node != WaypointPool.END; node = pool.next(node)) {
                out.add(pool.point(node, to));
            }
            out.finish(statuses[trip]);
        }
        return out;
    }

    /** Where the first leg of a path ends. One that goes nowhere has only its start. */
    public static int indexOfWaypoint(NavPath path) {
        return Math.min(1, path.size() - 1);
    }

    public void clear(int trip) {
        statuses[trip] = PathStatus.NONE;
        while (laterWaypoints[trip] != WaypointPool.END) {
            laterWaypoints[trip] = pool.removeFirst(laterWaypoints[trip]);
        }
    }

    /** What {@link #remaining} was at the last step. */
    public double lastRemaining(int trip) {
        return rows.get(trip, LAST_REMAINING);
    }

    public void setLastRemaining(int trip, double distance) {
        rows.set(trip, LAST_REMAINING, distance);
    }

    /** The distance gained in the last {@link #stalledFor} seconds. */
    public double headway(int trip) {
        return rows.get(trip, HEADWAY);
    }

    public double stalledFor(int trip) {
        return rows.get(trip, STALLED_FOR);
    }

    public void setHeadway(int trip, double distance, double seconds) {
        rows.set(trip, HEADWAY, distance);
        rows.set(trip, STALLED_FOR, seconds);
    }

    public void resetHeadway(int trip) {
        setHeadway(trip, 0, 0);
    }

    /** Seconds of the last update that were left over on arriving at a point. A goal that follows at once gets them. */
    public double spareTime(int trip) {
        return rows.get(trip, SPARE_TIME);
    }

    public void setSpareTime(int trip, double seconds) {
        rows.set(trip, SPARE_TIME, seconds);
    }

    /** Readies a row that has never been used, or whose path was copied elsewhere. */
    void initialize(int trip) {
        statuses[trip] = PathStatus.NONE;
        laterWaypoints[trip] = WaypointPool.END;
        pool.reserve(trip + 1);
    }

    void copy(int from, int to) {
        rows.copy(from, to);
        statuses[to] = statuses[from];
        laterWaypoints[to] = laterWaypoints[from];
    }

    void resize(int capacity) {
        rows.resize(capacity);
        statuses = Arrays.copyOf(statuses, capacity);
        laterWaypoints = Arrays.copyOf(laterWaypoints, capacity);
    }

    /** Moves the waypoints of the first so many rows into a pool of their own size. */
    void compactPool(int trips) {
        WaypointPool old = pool;
        pool = new WaypointPool(space);
        List<Vec> points = new ArrayList<>();
        for (int trip = 0; trip < trips; trip++) {
            for (int node = laterWaypoints[trip]; node != WaypointPool.END; node = old.next(node)) {
                points.add(old.point(node, new Vec()));
            }
            laterWaypoints[trip] = WaypointPool.END;
            while (!points.isEmpty()) {
                laterWaypoints[trip] = pool.prepend(points.remove(points.size() - 1), laterWaypoints[trip]);
            }
        }
    }
}
