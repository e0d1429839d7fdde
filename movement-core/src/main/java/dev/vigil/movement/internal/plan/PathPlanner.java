package dev.vigil.movement.internal.plan;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.movement.MoveFailure;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.PathRequest;
import dev.vigil.movement.PathStatus;
import dev.vigil.movement.internal.area.AvoidedAreas;
import dev.vigil.movement.internal.follow.PathFollower;
import dev.vigil.movement.internal.state.GoalTable;
import dev.vigil.movement.internal.state.HandleFactory;
import dev.vigil.movement.internal.state.PathTable;
import dev.vigil.movement.internal.state.ReplanReason;
import dev.vigil.movement.internal.state.TripState;
import dev.vigil.movement.internal.state.TripTable;
import dev.vigil.movement.internal.state.Walker;
import dev.vigil.movement.internal.state.WalkerTable;

/** Asks the navigator for a trip's path, and puts the answer into the tables. */
public final class PathPlanner {
    private final Navigator navigator;
    private final WalkerTable walkers;
    private final TripTable trips;
    private final PathFollower follower;
    private final HandleFactory handles;
    private final RequestBuilder requests;
    private final NavPath path = new NavPath();
    private final Vec goal = new Vec();

    public PathPlanner(
            Navigator navigator,
            WalkerTable walkers,
            AvoidedAreas areas,
            PathFollower follower,
            HandleFactory handles) {
        this.navigator = navigator;
        this.walkers = walkers;
        this.follower = follower;
        this.handles = handles;
        trips = walkers.trips;
        requests = new RequestBuilder(areas);
    }

    /** Plans if the walker still needs a path and can use it. Returns the work that it took, which is then 1 at least. */
    int serve(Walker walker) {
        if (!walker.agent.isActive()) {
            return 0;
        }
        int trip = walkers.goingTrip(walker.row());
        if (trip == TripTable.NONE || !trips.goals.needsPath(trip) || !walkers.isAwake(walker.row())) {
            return 0;
        }
        plan(trips.state(trip), walker.agent);
        walkers.steering.invalidate(walker.row());
        return Math.max(1, path.work());
    }

    private void plan(TripState state, Agent<?> agent) {
        int trip = state.row();
        GoalTable goals = trips.goals;
        boolean nearEnough = state.settings().nearEnough();
        ReplanReason why = goals.replanReason(trip);
        trips.dropPath(trip, ReplanReason.NOTHING);
        goals.setPlannedGoal(trip, goals.goal(trip, goal));
        PathRequest request = requests.forTrip(state).allowPartial(nearEnough || goals.reach(trip) > 0);
        request.to().set(goal);
        navigator.findPath(request, path.clear());
        if (path.status() != PathStatus.NONE) {
            Space space = navigator.space();
            trips.paths.set(trip, path, PathTable.indexOfWaypoint(path), goal);
            trips.paths.setLastRemaining(
                    trip, trips.paths.remaining(trip, space.u(request.from()), space.v(request.from())));
        }
        if (path.status() == PathStatus.NONE
                || !(path.isComplete() || nearEnough || follower.gap(trip) <= goals.reach(trip))) {
            follower.giveUp(trip, MoveFailure.UNREACHABLE);
        } else if (agent.isTraced()) {
            agent.report(handles.planned(agent.actor(), goal, path, Text.words(why)));
        }
    }
}
