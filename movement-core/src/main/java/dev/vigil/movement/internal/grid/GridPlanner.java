package dev.vigil.movement.internal.grid;

import dev.vigil.agent.Vec;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.PathRequest;
import dev.vigil.movement.PathStatus;
import java.util.Arrays;

/** Answers one path request on a grid: settles its ends, picks a search, and straightens the route. */
public final class GridPlanner {
    /** How far off walkable ground a start may be, in cells. Any more, and it could cross a wall. */
    public static final double START_SLACK = 1;

    /** The same for a goal. It is under a half, so that the center of a blocked cell is out of reach. */
    private static final double GOAL_SLACK = 0.25;

    private final GridBody body;
    private final SearchTree tree;
    private final JumpSearch jumps;
    private final AreaSearch areas;
    private final GridSpot start = new GridSpot();
    private final GridSpot goal = new GridSpot();
    private final Vec point = new Vec();

    /** Pairs of x and y, from the end of the route back to its start. */
    private double[] route = new double[128];

    private int routeSize;
    private boolean complete;

    public GridPlanner(GridBody body) {
        this.body = body;
        tree = new SearchTree(body.layer().width, body.layer().height);
        jumps = new JumpSearch(tree, body.layer());
        areas = new AreaSearch(tree, body);
    }

    /** Sizes the body and places it at the start. Returns its region, or {@link ConnectedRegions#ANY} if it is off the ground. */
    public static int startRegion(GridBody body, PathRequest request, GridSpot start) {
        body.setRadius(request.radius());
        boolean placed = body.place(request.from(), ConnectedRegions.ANY, START_SLACK, start);
        return placed ? body.layer().regions().of(start.column(), start.row()) : ConnectedRegions.ANY;
    }

    /** Whether walls leave a way, whatever the areas do. */
    public boolean isConnected(PathRequest request) {
        int region = startRegion(body, request, start);
        return region != ConnectedRegions.ANY && body.place(request.to(), region, GOAL_SLACK, goal);
    }

    public void plan(PathRequest request, NavPath path) {
        path.clear().addWork(1);
        areas.begin(request);
        int region = startRegion(body, request, start);
        if (region != ConnectedRegions.ANY && chooseGoal(request, region, path) && findRoute(request, path)) {
            writeWaypoints(request, path);
            path.finish(complete ? PathStatus.COMPLETE : PathStatus.PARTIAL);
        }
        path.addWork(areas.work());
    }

    private boolean chooseGoal(PathRequest request, int region, NavPath path) {
        complete = body.place(request.to(), region, GOAL_SLACK, goal);
        if (!complete) {
            if (!request.allowsPartial()) {
                return false;
            }
            if (!body.placeNear(request.to(), region, start, goal)) {
                goal.set(start.x, start.y);
            }
            path.addWork(
                    (int) Math.min(body.layer().height, goal.distanceTo(body.x(request.to()), body.y(request.to()))));
        }
        if (areas.touches(goal.x, goal.y)) {
            complete = false;
            return request.allowsPartial() && areas.moveOutOfAreas(goal, region);
        }
        return true;
    }

    private boolean findRoute(PathRequest request, NavPath path) {
        routeSize = 0;
        if (request.straightens() && isShortcut(start.x, start.y, goal.x, goal.y)) {
            addToRoute(goal.x, goal.y);
        } else if (!jumpsPastAreas(request, path)) {
            routeSize = 0;
            int end = areas.run(start, goal);
            if (areas.arrived()) {
                addToRoute(goal.x, goal.y);
            } else if (request.allowsPartial()) {
                complete = false;
            } else {
                return false;
            }
            traceBack(end);
        }
        addToRoute(start.x, start.y);
        return true;
    }

    /** Most routes come near no area, so the quick search, which knows of none, goes first. */
    private boolean jumpsPastAreas(PathRequest request, NavPath path) {
        if (areas.isInside(start.x, start.y)) {
            return false;
        }
        addToRoute(goal.x, goal.y);
        traceBack(jumps.run(body.layer(), start.column(), start.row(), goal.column(), goal.row()));
        path.addWork(jumps.work());
        addToRoute(start.x, start.y);
        for (int at = 2 * routeSize - 2; at > 0 && request.areaCount() > 0; at -= 2) {
            if (!areas.allows(route[at], route[at + 1], route[at - 2], route[at - 1])) {
                return false;
            }
        }
        return true;
    }

    private void traceBack(int end) {
        for (int node = end; node != SearchTree.NONE; node = tree.parent(node)) {
            addToRoute(tree.x(node) + 0.5, tree.y(node) + 0.5);
            int parent = tree.parent(node);
            if (parent != SearchTree.NONE) {
                int dx = tree.x(node) - tree.x(parent);
                int dy = tree.y(node) - tree.y(parent);
                int diagonal = Math.min(Math.abs(dx), Math.abs(dy));
                addToRoute(
                        tree.x(parent) + diagonal * Integer.signum(dx) + 0.5,
                        tree.y(parent) + diagonal * Integer.signum(dy) + 0.5);
            }
        }
    }

    private void addToRoute(double x, double y) {
        int at = 2 * routeSize;
        if (at > 0 && route[at - 2] == x && route[at - 1] == y) {
            return;
        }
        if (at == route.length) {
            route = Arrays.copyOf(route, 2 * at);
        }
        route[at] = x;
        route[at + 1] = y;
        routeSize++;
    }

    private void writeWaypoints(PathRequest request, NavPath path) {
        Vec from = request.from();
        path.add(from).add(body.pointNear(start, from, from, point));
        int at = routeSize - 1;
        while (at > 0) {
            int next = at - 1;
            while (request.straightens()
                    && next > 0
                    && isShortcut(route[2 * at], route[2 * at + 1], route[2 * next - 2], route[2 * next - 1])) {
                next--;
            }
            path.addWork(at - next);
            at = next;
            goal.set(route[2 * at], route[2 * at + 1]);
            path.add(body.pointNear(goal, request.to(), from, point));
        }
    }

    // A shortcut from inside an area would undo the short way out that the search chose.
    private boolean isShortcut(double x0, double y0, double x1, double y1) {
        return body.isClear(x0, y0, x1, y1) && !areas.isInside(x0, y0) && areas.allows(x0, y0, x1, y1);
    }
}
