package dev.vigil.movement.internal.area;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.PathRequest;
import dev.vigil.movement.PathStatus;

/**
 * Finds a way round a request's areas on open ground, which has no cells to search. It is a bug algorithm: head for the
 * goal, follow both ways round whatever is in between, and leave once heading for the goal gains ground. The route is
 * then pulled straight. Points have u as X and v as Y.
 */
public final class DetourSearch {
    /** For each of the two searches, and for straightening. */
    private static final int MOST_SAMPLES = 50_000;

    /** The room that legs leave, as a share of the step. */
    private static final double SKIN = 1 / 8.0;

    /** A search that fails is made once more with steps so much shorter, for the sake of narrow gaps. */
    private static final double FINER = 1 / 8.0;

    // The rings on which it looks for a way out, in the game's units.
    private static final double FIRST_RING = 1e-3;
    private static final double LAST_RING = 1e6;
    private static final double RING_GROWTH = 1.1;

    private final PathRequest request;
    private final AreaClearance clearance;
    private final WallFollower left;
    private final WallFollower right;
    private final NavPath route = new NavPath();
    private final Vec start = new Vec();
    private final Vec goal = new Vec();
    private final Vec here = new Vec();
    private final Vec point = new Vec();
    private final Vec direction = new Vec();

    public DetourSearch(PathRequest request) {
        this.request = request;
        clearance = new AreaClearance(request);
        left = new WallFollower(clearance, 1);
        right = new WallFollower(clearance, -1);
    }

    /** Finishes a path that holds its start. Returns false, and leaves it alone, if the straight line is clear. */
    public boolean plan(Space space, NavPath path) {
        start.set(space.u(request.from()), space.v(request.from()));
        goal.set(space.u(request.to()), space.v(request.to()));
        // Areas tell nothing of their size, so the body and the distance set the scale.
        double radius = request.radius();
        double step = Math.max(radius / 2, start.distanceTo(goal) / (radius > 0 ? 1024 : 128));
        clearance.begin(SKIN * step, MOST_SAMPLES);
        if (clearance.isClear(start, goal)) {
            return false;
        }
        boolean goalIsFree = clearance.isFree(goal);
        if (!goalIsFree && !request.allowsPartial()) {
            path.finish(PathStatus.NONE);
            return true;
        }
        boolean complete = search(step, path);
        if (!complete && goalIsFree) {
            step *= FINER;
            complete = search(step, path);
        }
        if (route.size() == 0 || !(complete || request.allowsPartial())) {
            path.finish(PathStatus.NONE);
        } else {
            straighten(step, space, path);
            path.finish(complete ? PathStatus.COMPLETE : PathStatus.PARTIAL);
        }
        return true;
    }

    /** Fills the route, from the first free point to the goal or the nearest that it gets. */
    private boolean search(double step, NavPath path) {
        clearance.begin(SKIN * step, MOST_SAMPLES);
        route.clear();
        boolean arrived = false;
        if (clearance.isFree(here.set(start)) || stepOut(step)) {
            route.add(here);
            boolean onward = !start.equals(goal);
            while (onward && !arrived) {
                arrived = headForGoal();
                onward = !arrived && goRound(step);
            }
            arrived = arrived || headForGoal();
        }
        path.addWork(clearance.samples());
        return arrived;
    }

    /** Looks on ever wider rings, since an area need not say how deep in it a point is. */
    private boolean stepOut(double step) {
        if (direction.set(goal).addScaled(start, -1).normalize().length() == 0) {
            direction.set(1, 0);
        }
        for (double ring = Math.max(FIRST_RING, SKIN * step); ring < LAST_RING; ring *= RING_GROWTH) {
            for (int i = 0; i < WallFollower.HEADINGS; i++) {
                // Toward the goal first, and then further round on each side in turn.
                WallFollower.ahead(start, direction, i % 2 == 0 ? -i / 2 : (i + 1) / 2, ring, here);
                if (clearance.room(here.x, here.y) > SKIN * step / 2) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean headForGoal() {
        double share = clearance.cast(here, goal);
        route.add(share == 1 ? here.set(goal) : here.addScaled(point.set(goal).addScaled(here, -1), share));
        return share == 1;
    }

    /** Goes to where the outline can be left. Failing that, it goes to the point nearest the goal and returns false. */
    private boolean goRound(double step) {
        left.begin(here, goal, step);
        right.begin(here, goal, step);
        double nearest = here.distanceTo(goal);
        double leastMiss = nearest;
        WallFollower best = left;
        int bestSize = 1;
        while (!(left.isDone() && right.isDone()) && !clearance.isSpent()) {
            WallFollower follower = estimate(left) <= estimate(right) ? left : right;
            follower.advance();
            double distance = follower.here.distanceTo(goal);
            double share = clearance.cast(follower.here, goal);
            nearest = Math.min(nearest, distance);
            if (share == 1 || (1 - share) * distance < nearest - follower.step()) {
                follow(follower.track, follower.track.size());
                return true;
            }
            // Both pass the nearest point, and the one that has come the shorter way takes shorter steps.
            double miss = distance + follower.step() - step + follower.track.length() / 1024;
            if (miss < leastMiss) {
                leastMiss = miss;
                best = follower;
                bestSize = follower.track.size();
            }
        }
        follow(best.track, bestSize);
        return false;
    }

    private double estimate(WallFollower follower) {
        return follower.isDone() ? Double.POSITIVE_INFINITY : follower.track.length() + follower.here.distanceTo(goal);
    }

    private void follow(NavPath track, int size) {
        for (int i = 0; i < size; i++) {
            route.add(track.waypoint(i, here));
        }
    }

    /** From each waypoint it goes to the last point of the route that is in plain view. */
    private void straighten(double step, Space space, NavPath path) {
        clearance.begin(SKIN * step, MOST_SAMPLES);
        double height = space.height(request.from());
        for (int at = 0; at < route.size(); ) {
            route.waypoint(at, here);
            if (!here.equals(start)) {
                path.add(space.point(here.x, here.y, height, point));
            }
            int next = clearance.isSpent() ? at : route.size() - 1;
            while (next > at + 1 && !clearance.isClear(here, route.waypoint(next, point))) {
                next--;
            }
            at = Math.max(next, at + 1);
        }
        path.addWork(clearance.samples());
    }
}
