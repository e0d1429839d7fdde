package dev.vigil.benchmarks.frame.floor;

import static dev.vigil.benchmarks.frame.floor.Troops.RADIUS;
import static dev.vigil.benchmarks.frame.floor.Troops.length;

import dev.vigil.agent.Vec;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.PathRequest;

/** Each trooper's goal and the path to it. Searches are served in order, within the scene's budget. */
final class Paths {
    /** Waypoints kept, with the start. The rest of a longer path is planned at the end of these. */
    private static final int CAPACITY = 12;

    private static final double DRIFT_SHARE = 0.2;
    private static final double LEEWAY = 3 * RADIUS;
    private static final double HAIR = 1e-4;

    long searches;
    long searchWork;

    /** Distance an update; 0 for one who stands. */
    final float[] stride;

    final double[] waypointX;
    final double[] waypointY;
    /** How far it has to walk after the waypoint; negative if it stops short of it. */
    final float[] beyond;
    /** Set by whoever moves it: a wall has held it up. */
    final boolean[] blocked;

    private final double[] goalX;
    private final double[] goalY;
    private final float[] reach;
    private final float[] wantedStride;
    private final boolean[] hasGoal;
    private final boolean[] atPathsEnd;
    private final double[] points;
    private final byte[] next;
    private final byte[] size;

    private final int[] queue;
    private final boolean[] queued;
    private int head;
    private int waiting;

    private final Troops troops;
    private final GridNavigator navigator;
    private final PathRequest request = new PathRequest().radius(RADIUS).allowPartial(true);
    private final NavPath path = new NavPath();
    private final Vec point = new Vec();

    Paths(Troops troops, GridNavigator navigator) {
        this.troops = troops;
        this.navigator = navigator;
        int count = troops.count;
        stride = new float[count];
        waypointX = new double[count];
        waypointY = new double[count];
        beyond = new float[count];
        blocked = new boolean[count];
        goalX = new double[count];
        goalY = new double[count];
        reach = new float[count];
        wantedStride = new float[count];
        hasGoal = new boolean[count];
        atPathsEnd = new boolean[count];
        points = new double[2 * CAPACITY * count];
        next = new byte[count];
        size = new byte[count];
        queue = new int[count];
        queued = new boolean[count];
    }

    /** Sets out for a goal that may move, or keeps going. Returns whether it is there, or as near as it can get. */
    boolean goTo(int i, double x, double y, double within, double speed) {
        double drift = length(x - goalX[i], y - goalY[i]);
        double distance = troops.distance(i, x, y);
        boolean ended = hasGoal[i] && atPathsEnd[i];
        if (distance <= within + HAIR || (ended && drift == 0 && reach[i] <= (float) within)) {
            stride[i] = 0;
            atPathsEnd[i] = true;
            return true;
        }
        if (!hasGoal[i] || ended || drift > Math.max(RADIUS / 2, DRIFT_SHARE * distance) || hasStrayed(i)) {
            goalX[i] = x;
            goalY[i] = y;
            reach[i] = (float) within;
            wantedStride[i] = (float) (speed / Troops.HZ);
            hasGoal[i] = true;
            atPathsEnd[i] = false;
            enqueue(i);
        }
        return false;
    }

    void stop(int i) {
        hasGoal[i] = false;
        stride[i] = 0;
    }

    private boolean hasStrayed(int i) {
        if (stride[i] == 0) {
            return false;
        }
        int start = 2 * (i * CAPACITY + next[i] - 1);
        double legX = waypointX[i] - points[start];
        double legY = waypointY[i] - points[start + 1];
        double aside = (troops.x[i] - points[start]) * legY - (troops.y[i] - points[start + 1]) * legX;
        return blocked[i] || aside * aside > LEEWAY * LEEWAY * (legX * legX + legY * legY);
    }

    private void enqueue(int i) {
        if (!queued[i]) {
            queued[i] = true;
            queue[(head + waiting++) % queue.length] = i;
        }
    }

    void serveSearches() {
        long limit = searchWork + 500 + troops.count;
        for (; waiting > 0 && searchWork < limit; waiting--) {
            int i = queue[head];
            head = (head + 1) % queue.length;
            queued[i] = false;
            if (hasGoal[i]) {
                plan(i);
            }
        }
    }

    private void plan(int i) {
        request.from().set(troops.x[i], troops.y[i]);
        request.to().set(goalX[i], goalY[i]);
        navigator.findPath(request, path);
        searches++;
        searchWork += Math.max(1, path.work());
        blocked[i] = false;
        size[i] = (byte) Math.min(CAPACITY, path.size());
        if (size[i] < 2) {
            finish(i);
            return;
        }
        for (int n = 0; n < size[i]; n++) {
            path.waypoint(n, point);
            points[2 * (i * CAPACITY + n)] = point.x;
            points[2 * (i * CAPACITY + n) + 1] = point.y;
        }
        beyond[i] = (float) (path.length() - reach[i]);
        stride[i] = wantedStride[i];
        next[i] = 0;
        headForNext(i);
    }

    void headForNext(int i) {
        if (next[i] + 1 == size[i]) {
            stride[i] = 0;
            enqueue(i);
            return;
        }
        int at = 2 * (i * CAPACITY + ++next[i]);
        waypointX[i] = points[at];
        waypointY[i] = points[at + 1];
        beyond[i] -= (float) length(points[at] - points[at - 2], points[at + 1] - points[at - 1]);
        if (next[i] + 1 == size[i] && size[i] < CAPACITY) {
            beyond[i] = -reach[i];
        }
    }

    void finish(int i) {
        stride[i] = 0;
        atPathsEnd[i] = true;
    }
}
