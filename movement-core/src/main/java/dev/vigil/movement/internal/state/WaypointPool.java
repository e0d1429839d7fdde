package dev.vigil.movement.internal.state;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Capacity;
import java.util.Arrays;

/** The waypoints of a world's paths, as linked lists in one pool, so that a path of any length allocates nothing. */
final class WaypointPool {
    /** Follows the last of a list, and stands for an empty one. */
    static final int END = -1;

    private static final int POINT = 0;

    private final PackedRows points;
    private int[] next = {};
    private int firstFree = END;
    private int limit;

    WaypointPool(Space space) {
        points = new PackedRows(3, space);
    }

    Vec point(int node, Vec out) {
        return points.point(node, POINT, out);
    }

    int next(int node) {
        return next[node];
    }

    /** Returns the new head of the list. */
    int prepend(Vec point, int list) {
        int node = firstFree;
        if (node != END) {
            firstFree = next[node];
        } else {
            reserve(limit + 1);
            node = limit++;
        }
        points.setPoint(node, POINT, point);
        next[node] = list;
        return node;
    }

    /** Frees the head of a list, and returns the rest. */
    int removeFirst(int list) {
        int rest = next[list];
        next[list] = firstFree;
        firstFree = list;
        return rest;
    }

    void reserve(int waypoints) {
        if (waypoints > next.length) {
            next = Arrays.copyOf(next, Capacity.forRows(waypoints));
            points.resize(next.length);
        }
    }
}
