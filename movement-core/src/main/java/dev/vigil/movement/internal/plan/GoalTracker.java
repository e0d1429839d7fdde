package dev.vigil.movement.internal.plan;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.space.SlotKnowledge;
import dev.vigil.movement.MoveFailure;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.internal.state.GoalTable;
import dev.vigil.movement.internal.state.ReplanReason;
import dev.vigil.movement.internal.state.TargetLocator;
import dev.vigil.movement.internal.state.TripState;
import dev.vigil.movement.internal.state.TripStatus;
import dev.vigil.movement.internal.state.TripTable;
import dev.vigil.movement.internal.state.Walker;
import dev.vigil.movement.internal.state.WalkerTable;
import org.jspecify.annotations.Nullable;

/** Takes a trip's orders to go somewhere, and keeps its goal on the actor that it follows. */
public final class GoalTracker {
    /** A path is planned again once its goal has moved by this share of the distance to it. */
    static final double DRIFT_SHARE = 0.2;

    private final Navigator navigator;
    private final Space space;
    private final double floorSpacing;
    private final WalkerTable walkers;
    private final TripTable trips;
    private final GoalTable goals;
    private final TargetLocator targets;
    private final Vec point = new Vec();
    private final Vec other = new Vec();

    public GoalTracker(Navigator navigator, WalkerTable walkers, SlotKnowledge knowledge) {
        this.navigator = navigator;
        this.walkers = walkers;
        space = navigator.space();
        floorSpacing = navigator.floorSpacing();
        trips = walkers.trips;
        goals = trips.goals;
        targets = new TargetLocator(walkers, goals.targets, knowledge);
    }

    public void goTo(TripState state, Vec given) {
        int trip = state.row();
        space.flatten(point.set(given));
        TripStatus status = goals.status(trip);
        boolean same = status != TripStatus.NONE && !goals.targets.has(trip);
        if (same && (goals.hasGoal(trip, point) || (status == TripStatus.ARRIVED && isNearArrival(trip)))) {
            return;
        }
        if (same && status == TripStatus.GOING) {
            aim(trip, point, goals.within(trip));
        } else {
            setOut(state, null, point);
        }
    }

    // Without this, a goal that creeps away in every update would be reached again and again but never count.
    private boolean isNearArrival(int trip) {
        return point.distanceTo(goals.goal(trip, other)) <= goals.within(trip) * DRIFT_SHARE;
    }

    /**
     * Heads for an actor.
     *
     * @param beside whether the goal is the place at this offset from the target, and not its body
     */
    public void follow(TripState state, AiActor target, boolean beside, double offsetU, double offsetV) {
        int trip = state.row();
        goals.setOffset(trip, beside, offsetU, offsetV);
        if (target != goals.targets.get(trip)) {
            Walker walker = state.walker();
            boolean located = walker.agent.locate(target, point) && point.isFinite();
            if (located) {
                addOffset(walker.row(), trip, point);
            }
            setOut(state, target, located ? point : walker.agent.actor().position(point));
            if (!located) {
                state.setFailed(target.isRemoved() ? MoveFailure.NO_TARGET : MoveFailure.TARGET_UNKNOWN);
            }
        }
    }

    public void setWithin(int trip, double distance) {
        if (distance != goals.within(trip)) {
            goals.setWithin(trip, distance);
            if (!goals.targets.has(trip)) {
                aim(trip, goals.goal(trip, point), distance);
            }
        }
    }

    /** Sets out for the present goal anew, if there is one. */
    public void retry(int trip) {
        if (goals.status(trip) != TripStatus.NONE) {
            goals.setStatus(trip, TripStatus.GOING);
            trips.paths.resetHeadway(trip);
            trips.dropPath(trip, ReplanReason.NEW_GOAL);
        }
    }

    private void setOut(TripState state, @Nullable AiActor target, Vec goal) {
        int trip = state.row();
        goals.targets.set(trip, target);
        goals.setGoal(trip, goal);
        goals.setReach(trip, goals.within(trip));
        goals.setStatus(trip, TripStatus.GOING);
        retry(trip);
        state.walker().chooseTrips();
    }

    private void aim(int trip, Vec goal, double reach) {
        if (reach != goals.reach(trip) || !goals.hasGoal(trip, goal)) {
            if (goals.status(trip) == TripStatus.ARRIVED) {
                goals.setStatus(trip, TripStatus.GOING);
            }
            goals.setGoal(trip, goal);
            goals.setReach(trip, reach);
        }
    }

    /** Moves the goal to where the agent now believes its target to be. It asks the senses only if they have news. */
    void keepUp(int walker, int trip) {
        boolean beside = goals.isBesideTarget(trip);
        // Where there are floors, a place beside the target also depends on the ground.
        int version = beside && floorSpacing != Double.POSITIVE_INFINITY
                ? SlotKnowledge.UNVERSIONED
                : targets.version(walker, trip);
        if (goals.isBasedOn(trip, version)) {
            goals.setFresh(trip);
            goals.goal(trip, point);
        } else if (targets.locate(walker, trip, point)) {
            goals.setFresh(trip);
            goals.setBelief(trip, version, !beside && targets.isSure(walker, trip));
            addOffset(walker, trip, point);
        } else {
            goals.setBelief(trip, SlotKnowledge.UNVERSIONED, !beside && targets.isSure(walker, trip));
            goals.goal(trip, point);
        }
        double within = goals.within(trip);
        if (beside) {
            aim(trip, point, within);
        } else {
            aim(trip, point, goals.isSureOfTarget(trip) ? reachFor(walker, targets.radius(trip), within) : 0);
        }
    }

    /** Two bodies come no nearer than touching. A target with no body sets no such limit. */
    private double reachFor(int walker, double theirs, double within) {
        return theirs == 0 && within > 0
                ? within
                : Math.max(within, walkers.settings(walker).radius() + theirs);
    }

    private void addOffset(int walker, int trip, Vec out) {
        if (goals.isBesideTarget(trip)) {
            double u = space.u(out) + goals.offsetU(trip);
            double v = space.v(out) + goals.offsetV(trip);
            space.point(u, v, heightBeside(walker, out, u, v), out);
        }
    }

    /** Beside a target on a ramp, a point at its own height may be nearer to the floor under the ramp. */
    private double heightBeside(int walker, Vec center, double u, double v) {
        if (floorSpacing == Double.POSITIVE_INFINITY) {
            return space.height(center);
        }
        space.point(u, v, space.height(center), other);
        navigator.moveAlong(center, other, walkers.settings(walker).radius(), other);
        return space.height(other);
    }
}
