package dev.vigil.movement.internal.tasks;

import dev.vigil.agent.Vec;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.PathRequest;
import dev.vigil.movement.internal.area.AvoidedAreas;
import dev.vigil.movement.internal.plan.PathQueue;
import dev.vigil.movement.internal.plan.RequestBuilder;
import dev.vigil.movement.internal.state.MoveSettings;
import dev.vigil.movement.internal.state.ReachCache;
import dev.vigil.movement.internal.state.TripState;
import dev.vigil.movement.internal.state.Walker;

/** The searches that a world's stock tasks and conditions make while they think. */
public final class TaskSearches {
    final PathQueue queue;
    final EscapeSearch escape;

    /** For the moment: nothing may rely on it across a call. */
    final Vec point = new Vec();

    private final Navigator navigator;
    private final AvoidedAreas areas;
    private final NavPath path = new NavPath();
    private final PathRequest probe = new PathRequest();

    /** For conditions, which must leave what tasks borrow alone. */
    private final RequestBuilder conditionRequests;

    public TaskSearches(Navigator navigator, AvoidedAreas areas, PathQueue queue) {
        this.navigator = navigator;
        this.areas = areas;
        this.queue = queue;
        escape = new EscapeSearch(navigator, areas, queue);
        conditionRequests = new RequestBuilder(areas);
    }

    /** See {@link PathQueue#takeTurn}. */
    public boolean takeTurn(TripState trip) {
        return queue.takeTurn(trip.walker());
    }

    /** Plans in a task's turn. The answer lasts until the next call. */
    NavPath findPath(PathRequest request) {
        navigator.findPath(request, path.clear());
        queue.charge(path);
        return path;
    }

    /** Whether walls make the walk from a request's goal to a point longer than so much. */
    public boolean isLongWalk(PathRequest request, Vec to, double most) {
        if (navigator.moveAlong(request.to(), to, request.radius(), point)) {
            return false;
        }
        findPath(probe.set(request).clearAreas().between(request.to(), to));
        return path.isComplete() && path.length() > most;
    }

    PathRequest conditionRequest(Walker walker, MoveSettings settings) {
        return conditionRequests.forWalker(walker, settings);
    }

    /**
     * Answers from the walker's cache, if nothing has changed.
     *
     * @param asker tells this question from the walker's others
     * @param reach how far short of the goal a path may end
     */
    boolean isReachable(Walker walker, Object asker, PathRequest request, double reach) {
        ReachCache.Entry entry = walker.reachCache().entryFor(asker);
        if (!entry.answers(asker, request, reach, navigator.version(), areas.version())) {
            boolean answer = navigator.isReachable(request) || endsNearEnough(request, reach);
            entry.set(asker, request, reach, navigator.version(), areas.version(), answer);
        }
        return entry.answer();
    }

    private boolean endsNearEnough(PathRequest request, double reach) {
        if (reach == 0) {
            return false;
        }
        navigator.findPath(request.allowPartial(true), path.clear());
        return path.size() > 0 && path.waypoint(path.size() - 1, point).distanceTo(request.to()) <= reach;
    }
}
