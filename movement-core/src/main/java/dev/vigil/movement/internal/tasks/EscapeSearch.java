package dev.vigil.movement.internal.tasks;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Space;
import dev.vigil.agent.Status;
import dev.vigil.agent.Vec;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.PathRequest;
import dev.vigil.movement.Trip;
import dev.vigil.movement.internal.area.AvoidedAreas;
import dev.vigil.movement.internal.plan.PathQueue;
import dev.vigil.movement.internal.plan.RequestBuilder;
import dev.vigil.movement.internal.state.TripState;
import dev.vigil.movement.internal.util.GroundMath;

/**
 * Chooses where to go to get away from a threat. It tries paths to points on a ring round the threat, so it needs
 * nothing of a navigator but paths. A short path is best, and one that first leads toward the threat counts as longer.
 */
final class EscapeSearch {
    private static final int DIRECTIONS = 16;

    /** Each unit of distance from the threat that a path gives up counts as so many more to walk. */
    private static final double DREAD = 4;

    /** A path may pass the threat at no less than this share of the present distance. */
    private static final double BERTH = 0.5;

    /** The same for a path that is planned round it. */
    private static final double TIGHT_BERTH = 0.3;

    /** The ring is so much wider than the wanted distance, so that a point that a wall moves inward is still enough. */
    private static final double RING = 1.3;

    /** The same for a second one, for ways out that the first misses. */
    private static final double OUTER_RING = 2.2;

    /** Ground that is not far enough is worth walking to if it gains this share of the wanted distance. */
    private static final double LEAST_GAIN = 0.03;

    private final Navigator navigator;
    private final Space space;
    private final PathQueue queue;
    private final RequestBuilder requests;
    private final NavPath path = new NavPath();
    private final Vec threat = new Vec();
    private final Vec from = new Vec();
    private final Vec to = new Vec();
    private final Vec best = new Vec();
    private final Vec barred = new Vec();

    private PathRequest request = new PathRequest();
    private double wanted;
    private double present;
    private double bestCost;

    /** The best of those whose paths pass too near the threat. */
    private double barredCost;

    // Of the path that was last measured, which ends at "to".
    private double length;
    private double closest;

    EscapeSearch(Navigator navigator, AvoidedAreas areas, PathQueue queue) {
        this.queue = queue;
        requests = new RequestBuilder(areas);
        this.navigator = navigator;
        space = navigator.space();
    }

    /** Sends the trip to ground that is {@code distance} from the threat, or failing that further than it is now. */
    void send(TripState state, Vec danger, double distance) {
        Trip trip = state.handle();
        AiActor actor = state.walker().agent.actor();
        threat.set(danger);
        wanted = distance;
        trip.avoid(threat, 0);
        request = requests.forTrip(state).allowPartial(true);
        present = space.groundDistance(request.from(), threat);
        bestCost = Double.POSITIVE_INFINITY;
        barredCost = Double.POSITIVE_INFINITY;
        tryRing(actor, RING);
        if (bestCost >= shortOfIt()) {
            tryRing(actor, OUTER_RING);
        }
        if (bestCost >= shortOfIt() && barredCost < bestCost) {
            tryGoingRound(state);
        }
        if (bestCost == Double.POSITIVE_INFINITY) {
            trip.stop();
            return;
        }
        trip.goTo(best);
        if (trip.status() != Status.RUNNING || state.isWalking()) {
            trip.retry();
        }
        queue.planAtOnce(state.walker());
    }

    /** Costs from this one up are of paths that do not get far enough. */
    private double shortOfIt() {
        return 1e6 * wanted;
    }

    private void tryRing(AiActor actor, double width) {
        Vec here = request.from();
        double awayU = space.u(here) - space.u(threat);
        double awayV = space.v(here) - space.v(threat);
        if (present == 0) {
            Vec facing = actor.facing(from);
            awayU = -space.u(facing);
            awayV = -space.v(facing);
        }
        double scale = wanted / Math.max(1e-100, GroundMath.length(awayU, awayV));
        for (int i = 0; i < DIRECTIONS; i++) {
            // Straight away first, and then further round on each side in turn.
            int steps = (i + 1) / 2;
            double angle = (i % 2 == 0 ? -steps : steps) * 2 * Math.PI / DIRECTIONS;
            Vec goal = GroundMath.rotate(space, awayU * scale, awayV * scale, angle, request.to());
            double u = space.u(goal);
            double v = space.v(goal);
            if (GroundMath.length(space.u(threat) + u - space.u(here), space.v(threat) + v - space.v(here))
                    >= bestCost) {
                return;
            }
            space.point(space.u(threat) + u * width, space.v(threat) + v * width, space.height(here), goal);
            double cost = cost();
            if (closest >= BERTH * present && cost < bestCost) {
                bestCost = cost;
                best.set(to);
            } else if (closest < BERTH * present && cost < barredCost) {
                barredCost = cost;
                barred.set(to);
            }
        }
    }

    private void tryGoingRound(TripState state) {
        Trip trip = state.handle();
        trip.avoid(threat, TIGHT_BERTH * present);
        requests.forTrip(state).allowPartial(false).to().set(barred);
        // A navigator may pay no heed to areas, so the berth is checked again.
        if (cost() < bestCost && closest >= TIGHT_BERTH * present) {
            bestCost = 0;
            best.set(barred);
        } else {
            trip.avoid(threat, 0);
        }
    }

    /** Plans the request, and leaves in "to" where the path first gets far enough, or else its end. */
    private double cost() {
        search();
        if (path.size() == 0
                && navigator.nearestWalkable(request.to(), request.radius(), to)
                && !to.equals(request.to())) {
            request.to().set(to);
            search();
        }
        if (path.size() == 0) {
            return Double.POSITIVE_INFINITY;
        }
        if (measure()) {
            return length + DREAD * (present - closest);
        }
        double gain = space.groundDistance(to, threat) - present - (present - closest) / 2;
        return gain < LEAST_GAIN * wanted ? Double.POSITIVE_INFINITY : shortOfIt() + wanted - gain;
    }

    private void search() {
        navigator.findPath(request, path.clear());
        queue.charge(path);
    }

    /** Returns whether the path gets far enough. */
    private boolean measure() {
        length = 0;
        closest = present;
        path.waypoint(0, to);
        for (int i = 1; i < path.size(); i++) {
            from.set(to);
            double leg = space.groundDistance(from, path.waypoint(i, to));
            if (leg == 0) {
                continue;
            }
            double u = space.u(threat) - space.u(from);
            double v = space.v(threat) - space.v(from);
            double along = (u * (space.u(to) - space.u(from)) + v * (space.v(to) - space.v(from))) / leg;
            double asideSquared = Math.max(0, u * u + v * v - along * along);
            double beyond = along - Math.max(0, Math.min(leg, along));
            closest = Math.min(closest, Math.sqrt(asideSquared + beyond * beyond));
            double exit = along + Math.sqrt(Math.max(0, wanted * wanted - asideSquared));
            if (exit <= leg + wanted * 1e-9) {
                double share = Math.max(0, Math.min(1, exit / leg));
                to.addScaled(to, share - 1).addScaled(from, 1 - share);
                length += leg * share;
                if (!AvoidedAreas.touch(request, space, to)) {
                    return true;
                }
                path.waypoint(i, to);
                length -= leg * share;
            }
            length += leg;
        }
        return false;
    }
}
