package dev.vigil.movement.internal.grid;

import dev.vigil.movement.Area;
import dev.vigil.movement.PathRequest;

/** Plain A* over cells, for requests with areas to avoid: those differ each time, so nothing about them is stored. */
final class AreaSearch implements ReverseFlood.Steps {
    /** How much dearer a step inside an area is, so that a body caught in one takes a short way out. */
    private static final int ESCAPE_COST = 16;

    /** The finest that a leg is sampled, in cells. */
    private static final double FINEST_STEP = 1 / 32.0;

    /** After so many cells, and each time that number has doubled, it checks whether it searches in vain. */
    private static final int FIRST_DOUBT = 128;

    private final ReverseFlood flood = new ReverseFlood();
    private final GridSpot origin = new GridSpot();
    private final SearchTree tree;
    private final GridBody body;
    private final PathRequest request = new PathRequest();
    private int work;
    private boolean arrived;

    AreaSearch(SearchTree tree, GridBody body) {
        this.tree = tree;
        this.body = body;
    }

    void begin(PathRequest next) {
        request.set(next);
        work = 0;
    }

    int work() {
        return work;
    }

    /** Whether the last run ended one clear leg from its goal. */
    boolean arrived() {
        return arrived;
    }

    /** Whether a body here touches an area. */
    boolean touches(double x, double y) {
        return nearestArea(x, y) <= request.radius();
    }

    /** Whether a body's center is in an area. */
    boolean isInside(double x, double y) {
        return nearestArea(x, y) <= 0;
    }

    private double nearestArea(double x, double y) {
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < request.areaCount(); i++) {
            nearest = Math.min(nearest, request.area(i).distanceTo(body.u(x), body.v(y)));
        }
        return nearest;
    }

    /** Whether a leg keeps clear of each area that it starts outside. One that starts too close may get no closer. */
    boolean allows(double x0, double y0, double x1, double y1) {
        for (int i = 0; i < request.areaCount(); i++) {
            if (!keepsClear(request.area(i), body.u(x0), body.v(y0), body.u(x1), body.v(y1))) {
                return false;
            }
        }
        return true;
    }

    // No area is nearer than its distance, so the leg can be sampled in strides of that length.
    private boolean keepsClear(Area area, double u0, double v0, double u1, double v1) {
        double distance = area.distanceTo(u0, v0);
        if (distance <= 0) {
            return true;
        }
        double finest = FINEST_STEP * body.cellSize();
        double needed = Math.min(distance, request.radius() + finest / 2);
        double length = Math.sqrt((u1 - u0) * (u1 - u0) + (v1 - v0) * (v1 - v0));
        double gone = 0;
        while (gone + distance - needed < length && gone < length) {
            gone = Math.min(length, gone + Math.max(finest, distance - needed));
            distance = area.distanceTo(u0 + (u1 - u0) * gone / length, v0 + (v1 - v0) * gone / length);
            if (distance < needed) {
                return false;
            }
        }
        return true;
    }

    /**
     * Moves a goal that touches an area to the nearest cell of the region that does not. Aiming there spares the search
     * from visiting every cell to prove that none is nearer.
     */
    boolean moveOutOfAreas(GridSpot goal, int region) {
        ClearanceLayer layer = body.layer();
        double best = Double.POSITIVE_INFINITY;
        int bestX = -1;
        int bestY = -1;
        for (int ring = 0; ring - 0.5 < best && ring < Math.max(layer.width, layer.height); ring++) {
            for (int dy = -ring; dy <= ring; dy++) {
                for (int dx = -ring; dx <= ring; dx += Math.abs(dy) == ring ? 1 : 2 * ring) {
                    int x = goal.column() + dx;
                    int y = goal.row() + dy;
                    double distance = goal.distanceTo(x + 0.5, y + 0.5);
                    work++;
                    if (distance < best
                            && !layer.isBlocked(x, y)
                            && layer.regions().of(x, y) == region
                            && !touches(x + 0.5, y + 0.5)) {
                        best = distance;
                        bestX = x;
                        bestY = y;
                    }
                }
            }
        }
        goal.set(bestX + 0.5, bestY + 0.5);
        return bestX >= 0;
    }

    /** Returns the node beside the goal, or else the nearest outside all areas, or else {@link SearchTree#NONE}. */
    int run(GridSpot start, GridSpot goal) {
        tree.begin(goal.column(), goal.row());
        origin.set(start.x, start.y);
        offerFirstSteps(start);
        int visited = 0;
        int nearest = SearchTree.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int node = tree.pop(); node != SearchTree.NONE; node = tree.pop()) {
            double x = tree.x(node) + 0.5;
            double y = tree.y(node) + 0.5;
            double distance = goal.distanceTo(x, y);
            if (isBeside(goal, x, y)) {
                arrived = true;
                return node;
            }
            if (distance < least && !touches(x, y)) {
                least = distance;
                nearest = node;
            }
            if (++visited >= FIRST_DOUBT && Integer.bitCount(visited) == 1 && isInVain(goal, least, visited)) {
                break;
            }
            expand(node, tree.x(node), tree.y(node), isInside(x, y) ? ESCAPE_COST : 1);
        }
        arrived = false;
        return nearest;
    }

    private boolean isBeside(GridSpot goal, double x, double y) {
        return goal.distanceTo(x, y) < 1.5 && isLeg(x, y, goal.x, goal.y);
    }

    /** Whether no way leads to the goal, nor, if a partial path would do, to any cell nearer to it than {@code least}. */
    private boolean isInVain(GridSpot goal, double least, int limit) {
        double nearer = request.allowsPartial() ? least : 0;
        if (nearer > ReverseFlood.REACH - 2) {
            return false;
        }
        flood.centerOn(goal.column(), goal.row());
        int reach = (int) nearer + 2;
        for (int y = goal.row() - reach; y <= goal.row() + reach; y++) {
            for (int x = goal.column() - reach; x <= goal.column() + reach; x++) {
                work++;
                if (!body.layer().isBlocked(x, y)
                        && (isBeside(goal, x + 0.5, y + 0.5)
                                || (goal.distanceTo(x + 0.5, y + 0.5) < nearer && !touches(x + 0.5, y + 0.5)))) {
                    flood.add(x, y);
                }
            }
        }
        boolean shut = flood.isShut(this, limit);
        work += 8 * flood.size();
        return shut;
    }

    @Override
    public boolean begins(int x, int y) {
        return Math.abs(x - origin.column()) <= 1
                && Math.abs(y - origin.row()) <= 1
                && isLeg(origin.x, origin.y, x + 0.5, y + 0.5);
    }

    @Override
    public boolean leads(int x, int y, int toX, int toY) {
        return !body.layer().isBlocked(x, y) && isStep(x, y, toX, toY);
    }

    private boolean isStep(int x, int y, int toX, int toY) {
        ClearanceLayer layer = body.layer();
        boolean open = !layer.isBlocked(toX, toY) && !layer.isBlocked(toX, y) && !layer.isBlocked(x, toY);
        return open && allows(x + 0.5, y + 0.5, toX + 0.5, toY + 0.5);
    }

    // The center of the start's own cell may lie in an area that the start is outside.
    private void offerFirstSteps(GridSpot start) {
        int weight = isInside(start.x, start.y) ? ESCAPE_COST : 1;
        for (int y = start.row() - 1; y <= start.row() + 1; y++) {
            for (int x = start.column() - 1; x <= start.column() + 1; x++) {
                if (isLeg(start.x, start.y, x + 0.5, y + 0.5)) {
                    long cost = (long) (start.distanceTo(x + 0.5, y + 0.5) * weight * SearchTree.STRAIGHT);
                    tree.offer(x, y, cost, SearchTree.NONE, 0);
                }
            }
        }
    }

    private boolean isLeg(double x0, double y0, double x1, double y1) {
        return body.isClear(x0, y0, x1, y1) && allows(x0, y0, x1, y1);
    }

    private void expand(int node, int x, int y, int weight) {
        long cost = tree.poppedCost();
        work += 8;
        for (int toY = y - 1; toY <= y + 1; toY++) {
            for (int toX = x - 1; toX <= x + 1; toX++) {
                if (isStep(x, y, toX, toY)) {
                    long step = toX == x || toY == y ? SearchTree.STRAIGHT : SearchTree.DIAGONAL;
                    tree.offer(toX, toY, cost + weight * step, node, 0);
                }
            }
        }
    }
}
