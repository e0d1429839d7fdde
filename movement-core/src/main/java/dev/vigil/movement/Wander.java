package dev.vigil.movement;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.spi.EventKind;
import dev.vigil.agent.internal.spi.WorldInternals;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.movement.internal.state.TripStatus;
import dev.vigil.movement.internal.state.Walker;

/** A task that strolls between random points, made by {@link Move#wander}. Each setting returns a copy. */
public final class Wander extends MoveTask<Object> {
    /** Sent to the agent as each rest begins. Its point is where it stands, and its number the rest's seconds. */
    public static final GameTag RESTING = GameTag.of("movement.resting");

    /** The walk from the center to a point is at most so many times the range. */
    private static final double DETOUR = 2;

    private static final int TRIES = 8;

    private final Slot.Timer rest = perRun().timer();
    private final Slot.OfPoint lastPoint = perRun().pointSlot();
    private final double range;
    private final boolean drifts;
    private final double minRest;
    private final double maxRest;
    private final MoveOptions options;

    Wander(double range, boolean drifts, double minRest, double maxRest, MoveOptions options) {
        super("wander", options);
        this.range = Require.positive("the range to wander in", range);
        this.drifts = drifts;
        this.minRest = Require.notNegative("the shortest rest", minRest);
        this.maxRest = Require.notNegative("the longest rest", maxRest);
        if (maxRest < minRest) {
            throw new IllegalArgumentException("the longest rest (" + Text.exact(maxRest)
                    + ") must be at least the shortest (" + Text.exact(minRest) + ")");
        }
        this.options = options;
    }

    /** Picks each point within range of the last one, and not of home, so that it may end up anywhere. */
    public Wander drifting() {
        return new Wander(range, true, minRest, maxRest, options);
    }

    /** Rests for a random time between these, in seconds, at each point. It is 1 to 3 by default. */
    public Wander resting(double minSeconds, double maxSeconds) {
        return new Wander(range, drifts, minSeconds, maxSeconds, options);
    }

    /** Replaces all of its options. */
    public Wander with(MoveOptions options) {
        return new Wander(range, drifts, minRest, maxRest, options);
    }

    /** See {@link MoveOptions#speedFactor}. */
    public Wander speedFactor(double factor) {
        return with(options.speedFactor(factor));
    }

    @Override
    protected void declare(Assembly<Object> assembly) {
        super.declare(assembly);
        assembly.settings(range, drifts, minRest, maxRest);
    }

    @Override
    protected void enter(TaskContext<Object> context, Trip trip) {
        lastPoint.set(context, context.actor().position(trip.scratch()));
    }

    @Override
    protected Status tick(TaskContext<Object> context, Trip trip) {
        if (trip.status() == Status.RUNNING) {
            return trip.awaitArrival(context);
        }
        if (trip.state.status() != TripStatus.NONE) {
            beginRest(context, trip);
        }
        if (!rest.isDue(context)) {
            return rest.sleep(context);
        }
        if (!trip.parts.searches.takeTurn(trip.state)) {
            return context.sleep(0);
        }
        rest.reset(context);
        Walker walker = trip.state.walker();
        PathRequest request = trip.request();
        if (drifts) {
            lastPoint.get(context, request.to());
        } else {
            walker.home(request.to());
        }
        Vec point = trip.scratch();
        if (!walker.isPresent() || !choose(context, trip, request, point)) {
            return trip.fail(context, MoveFailure.UNREACHABLE);
        }
        lastPoint.set(context, point);
        trip.goTo(point);
        return trip.awaitArrival(context);
    }

    /** A point just behind a wall may be a long walk away. If it finds only such points, it takes the center. */
    private boolean choose(TaskContext<Object> context, Trip trip, PathRequest request, Vec point) {
        for (int i = 0; i < TRIES; i++) {
            if (!trip.navigator().randomPoint(request, range, context.random(), point)) {
                return false;
            }
            if (!trip.parts.searches.isLongWalk(request, point, DETOUR * range)) {
                return true;
            }
        }
        point.set(request.to());
        return true;
    }

    private void beginRest(TaskContext<Object> context, Trip trip) {
        Vec here = context.actor().position(trip.scratch());
        if (trip.failure() != null) {
            lastPoint.set(context, here);
        }
        trip.stop();
        double seconds = context.random().between(minRest, maxRest);
        rest.start(context, seconds);
        WorldInternals.of(context.agent().world())
                .send(context.agent(), RESTING, EventKind.REPORT, null)
                .at(here)
                .number(seconds)
                .because("resting at {point} for {number} s");
    }

    @Override
    public void explain(TaskContext<Object> context, Explanation out) {
        if (rest.isStarted(context)) {
            out.remark("resting for another " + out.timeUntil(context.world().time() + rest.remaining(context)));
        }
    }
}
