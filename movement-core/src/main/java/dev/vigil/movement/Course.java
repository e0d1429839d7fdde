package dev.vigil.movement;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Require;
import dev.vigil.movement.internal.util.GroundMath;
import org.jspecify.annotations.Nullable;

/**
 * The going half of a {@link Trip}: a goal, the path to it, and how far along that the body is. All that an update reads
 * is in this one object, since each further one would cost every walker a cache miss. {@link Planning} does the rare work.
 */
final class Course {
    /** A path is planned again once its goal has moved by this share of the distance to it. */
    private static final double DRIFT_SHARE = 0.2;
    /** The share of its speed below which a body makes no headway. */
    private static final double HEADWAY_SHARE = 0.05;
    /** Stops a hair inside the acceptance radius, so that a test of the same range agrees. */
    private static final double INSIDE = 1 - 1e-6;

    enum State {
        NONE,
        GOING,
        ARRIVED,
        FAILED
    }

    /** Why a path is wanted. The names appear in the trace. */
    enum Need {
        NOTHING,
        NEW_GOAL,
        GOAL_MOVED,
        GROUND_CHANGED,
        OFF_ITS_PATH,
        NO_HEADWAY,
        RESUMED,
        AREAS_CHANGED,
        PUSHED
    }

    final Vec goal = new Vec();
    final NavPath path = new NavPath();
    State state = State.NONE;
    Need need = Need.NOTHING;
    MoveFailure failure = MoveFailure.UNREACHABLE;

    @Nullable
    AiActor target;
    /** The waypoint that it is heading for. */
    int next;
    /** 0 for the agent's own. */
    double ownSpeed;
    /** Seconds of the last update that were left over on arriving at a point. A goal that follows at once gets them. */
    double spareTime;

    final Walker walker;
    final Trip trip;
    final Space space;
    private final double floorSpacing;
    final Vec plannedGoal = new Vec();
    double within;

    /** The goal is a place at an offset from the target, and not the target's body. */
    boolean beside;

    double offsetU;
    double offsetV;
    /** The acceptance radius as it applies now. */
    double reach;

    double lastRemaining;
    double headway;
    double stalledFor;

    // These follow from the path and are not saved.
    final Vec waypoint = new Vec();
    final Vec end = new Vec();
    private double lengthAfterWaypoint;
    private double legStartU;
    private double legStartV;
    private double legStartHeight;

    Course(Walker walker, Trip trip) {
        this.walker = walker;
        this.trip = trip;
        space = walker.space;
        floorSpacing = walker.system.navigator().floorSpacing();
    }

    void begin(MoveOptions options) {
        stop();
        within = options.within;
        ownSpeed = options.speed;
        spareTime = 0;
    }

    double speed() {
        return (ownSpeed > 0 ? ownSpeed : walker.walk.speed()) * trip.options.speedFactor;
    }

    /** See {@link Scout}. */
    double touch() {
        return within + legStartHeight + goal.x + plannedGoal.x + waypoint.x + end.x + path.size();
    }

    boolean isLive() {
        return state == State.GOING || state == State.ARRIVED;
    }

    boolean isWalking() {
        return state == State.GOING && path.size() > 0;
    }

    void stop() {
        state = State.NONE;
        target = null;
        goal.set(0, 0);
        dropPath(Need.NOTHING);
    }

    void retry() {
        if (state != State.NONE) {
            state = State.GOING;
            resetHeadway();
            dropPath(Need.NEW_GOAL);
        }
    }

    void setWithin(double distance) {
        if (distance != within) {
            within = distance;
            if (target == null) {
                aim(goal, distance);
            }
        }
    }

    void goTo(Vec given) {
        Require.finite("the point to go to", given.x + given.y + given.z);
        Vec point = space.flatten(walker.system.otherSpot.set(given));
        boolean same = state != State.NONE && target == null;
        if (same && (point.equals(goal) || (state == State.ARRIVED && isNearArrival(point)))) {
            return;
        }
        if (same && state == State.GOING) {
            aim(point, within);
        } else {
            setOut(null, point);
        }
    }

    // Without this, a goal that creeps away in every update would be reached again and again but never count.
    private boolean isNearArrival(Vec point) {
        return point.distanceTo(goal) <= within * DRIFT_SHARE;
    }

    void follow(AiActor actor, boolean atOffset, double u, double v) {
        beside = atOffset;
        offsetU = u;
        offsetV = v;
        if (actor != target) {
            Vec known = walker.system.spot;
            boolean located = locate(actor, known);
            setOut(actor, located ? known : walker.agent.actor().position(known));
            if (!located) {
                state = State.FAILED;
                failure = actor.isRemoved() ? MoveFailure.NO_TARGET : MoveFailure.TARGET_UNKNOWN;
                need = Need.NOTHING;
            }
        }
    }

    private boolean locate(AiActor actor, Vec out) {
        if (!walker.agent.locate(actor, out) || !out.isFinite()) {
            return false;
        }
        if (beside) {
            space.point(space.u(out) + offsetU, space.v(out) + offsetV, heightBeside(out), out);
        }
        return true;
    }

    /** Beside a target on a ramp, a point at its own height may be nearer to the floor under the ramp. */
    private double heightBeside(Vec center) {
        if (floorSpacing == Double.POSITIVE_INFINITY) {
            return space.height(center);
        }
        Vec place = walker.system.otherSpot;
        space.point(space.u(center) + offsetU, space.v(center) + offsetV, space.height(center), place);
        walker.system.navigator().moveAlong(center, place, walker.walk.radius(), place);
        return space.height(place);
    }

    private void setOut(@Nullable AiActor actor, Vec point) {
        target = actor;
        goal.set(point);
        reach = within;
        state = State.GOING;
        retry();
    }

    private void aim(Vec point, double radius) {
        if (state == State.ARRIVED && (radius != reach || !point.equals(goal))) {
            state = State.GOING;
        }
        goal.set(point);
        reach = radius;
    }

    /** Keeps up with the target, and works out whether a path is needed. */
    void review(Vec here) {
        Vec spot = walker.system.spot;
        AiActor actor = target;
        if (actor != null) {
            aim(
                    locate(actor, spot) ? spot : goal,
                    beside ? within : walker.agent.isSureOf(actor) ? reachFor(actor) : 0);
        }
        if (state != State.GOING || need != Need.NOTHING) {
            return;
        }
        double radius = walker.walk.radius();
        if (path.size() == 0) {
            need = Need.GROUND_CHANGED;
        } else if (drift() > Math.max(radius / 2, DRIFT_SHARE * space.groundDistance(here, plannedGoal))) {
            need = Need.GOAL_MOVED;
        } else if (isOffLeg(here, Math.max(3 * radius, speed() / 4))) {
            dropPath(Need.OFF_ITS_PATH);
        }
    }

    /** Two bodies come no nearer than touching. A target with no body sets no such limit. */
    private double reachFor(AiActor actor) {
        double theirs = walker.system.radiusOf(actor);
        return theirs == 0 && within > 0 ? within : Math.max(within, walker.walk.radius() + theirs);
    }

    private double drift() {
        return goal.distanceTo(plannedGoal);
    }

    private boolean isOffLeg(Vec here, double leeway) {
        double legU = space.u(waypoint) - legStartU;
        double legV = space.v(waypoint) - legStartV;
        double u = space.u(here) - legStartU;
        double v = space.v(here) - legStartV;
        double squared = legU * legU + legV * legV;
        double along = squared == 0 ? 0 : Math.max(0, Math.min(1, (u * legU + v * legV) / squared));
        double legHeight = legStartHeight + along * (space.height(waypoint) - legStartHeight);
        return GroundMath.length(u - along * legU, v - along * legV) > leeway
                || Math.abs(space.height(here) - legHeight) >= floorSpacing;
    }

    /** How far from its goal a partial path ends; 0 for any other. */
    double shortfall() {
        return path.size() == 0 || path.isComplete() ? 0 : end.distanceTo(plannedGoal);
    }

    void dropPath(Need why) {
        path.clear();
        next = 0;
        need = why;
    }

    void headFor(int index) {
        next = index;
        path.waypoint(Math.max(0, index - 1), end);
        legStartU = space.u(end);
        legStartV = space.v(end);
        legStartHeight = space.height(end);
        lengthAfterWaypoint = 0;
        path.waypoint(index, end);
        for (int i = index + 1; i < path.size(); i++) {
            lengthAfterWaypoint += space.groundDistance(end, path.waypoint(i, waypoint));
            end.set(waypoint);
        }
        path.waypoint(index, waypoint);
    }

    boolean isOnLastLeg() {
        return next == path.size() - 1;
    }

    double remaining(Vec here) {
        return space.groundDistance(here, waypoint) + lengthAfterWaypoint;
    }

    /** At most how far the goal is from the end of the path. Heights count only if they may be what is in the way. */
    double gap() {
        return drift() + (path.isComplete() ? space.groundDistance(end, plannedGoal) : end.distanceTo(plannedGoal));
    }

    /** How much further the body has to walk; 0 or less once it is near enough. */
    double toGo(Vec here) {
        return isBesideMovedGoal(here) ? 0 : remaining(here) - Math.max(0, reach * INSIDE - gap());
    }

    private boolean isBesideMovedGoal(Vec here) {
        return isOnLastLeg() && path.isComplete() && drift() > 0 && space.groundDistance(here, goal) <= reach;
    }

    /** The body has gone as far as this path asks. */
    void finishPath(Vec here) {
        if (need != Need.NOTHING) {
            return;
        }
        boolean nearestItGets = !path.isComplete() && trip.options.nearEnough;
        if (drift() == 0 || gap() <= reach || nearestItGets || isBesideMovedGoal(here)) {
            state = State.ARRIVED;
            resetHeadway();
            trip.announce(Trip.Wait.ARRIVAL);
        } else {
            need = Need.GOAL_MOVED;
        }
    }

    /** Plans again when half of its patience is gone, and gives up when all is. */
    void checkHeadway(Vec here, double dt) {
        double patience = walker.walk.patience;
        double remaining = remaining(here);
        headway = Math.max(0, headway + lastRemaining - remaining);
        lastRemaining = remaining;
        double before = stalledFor;
        // One long frame proves nothing: physics may not have had its turn yet.
        stalledFor += Math.min(dt, patience / 4);
        if (headway >= HEADWAY_SHARE * speed() * Math.max(stalledFor, patience / 4)) {
            resetHeadway();
        } else if (stalledFor >= patience) {
            giveUp(MoveFailure.STUCK);
        } else if (before < patience / 2 && stalledFor >= patience / 2 && need == Need.NOTHING) {
            need = Need.NO_HEADWAY;
        }
    }

    void resetHeadway() {
        headway = 0;
        stalledFor = 0;
    }

    void giveUp(MoveFailure why) {
        state = State.FAILED;
        failure = why;
        dropPath(Need.NOTHING);
        walker.noteFailure(why, walker.agent.world().exactTime());
        trip.announce(Trip.Wait.FAILURE);
        if (walker.agent.isTraced()) {
            walker.agent.report(new MoveRecord.GaveUp(walker.agent.actor(), goal, why));
        }
    }
}
