package dev.vigil.movement.internal.tasks;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Vec;
import dev.vigil.movement.MoveFailure;
import dev.vigil.movement.MoveOptions;
import dev.vigil.movement.MoveTask;
import dev.vigil.movement.Route;
import dev.vigil.movement.Trip;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Walks a {@link Route}. */
public final class PatrolTask<P> extends MoveTask<P> {
    /** After a lap that led nowhere new, as with one point, it stands this many seconds before it looks again. */
    private static final double REST = 1;

    private final TaskAccess access;
    private final Function<? super P, @Nullable Route> routeOf;
    /** The settings of its one route, or else the game's function. */
    private final Object source;

    private final Slot.OfInt stop = perAgent().intSlot();
    private final Slot.Timer pause = perRun().timer();
    private final Slot.OfPoint lastReached = perRun().pointSlot();
    private final Slot.OfInt skippedInARow = perRun().intSlot();
    private final Slot.OfInt idleInARow = perRun().intSlot();

    public PatrolTask(TaskAccess access, Route route, MoveOptions options) {
        this(access, pawn -> route, access.plan(route).settings(), options);
    }

    public PatrolTask(TaskAccess access, Function<? super P, @Nullable Route> routeOf, MoveOptions options) {
        this(access, routeOf, routeOf, options);
    }

    private PatrolTask(
            TaskAccess access, Function<? super P, @Nullable Route> routeOf, Object source, MoveOptions options) {
        super("follow route", options);
        this.access = access;
        this.routeOf = routeOf;
        this.source = source;
    }

    @Override
    protected void declare(Assembly<P> assembly) {
        super.declare(assembly);
        assembly.settings(source);
    }

    @Override
    protected void enter(TaskContext<P> context, Trip trip) {
        lastReached.set(context, context.actor().position(trip.scratch()));
    }

    @Override
    protected Status tick(TaskContext<P> context, Trip trip) {
        Route given = routeOf.apply(context.pawn());
        if (given == null || given.size() == 0) {
            return trip.fail(context, MoveFailure.NO_ROUTE);
        }
        RoutePlan route = access.plan(given);
        if (!pause.isStarted(context)) {
            trip.goTo(route.stop(stop.get(context), trip.scratch()));
            if (trip.status() == Status.RUNNING) {
                return trip.awaitArrival(context);
            }
            boolean reached = trip.status() == Status.SUCCESS;
            skippedInARow.set(context, reached ? 0 : skippedInARow.get(context) + 1);
            if (skippedInARow.get(context) >= route.lap()) {
                return trip.fail(context, MoveFailure.NO_ROUTE);
            }
            boolean rests = wentNowhereForALap(context, route, reached, trip.scratch());
            pause.start(context, Math.max(reached ? route.pause() : 0, rests ? REST : 0));
            stop.set(context, Math.floorMod(stop.get(context) + 1, route.lap()));
        }
        if (!pause.isDue(context)) {
            return pause.sleep(context);
        }
        pause.reset(context);
        trip.goTo(route.stop(stop.get(context), trip.scratch()));
        trip.retry();
        return trip.awaitArrival(context);
    }

    private boolean wentNowhereForALap(TaskContext<P> context, RoutePlan route, boolean reached, Vec point) {
        lastReached.get(context, point);
        double x = point.x;
        double y = point.y;
        double z = point.z;
        context.world().space().flatten(route.stop(stop.get(context), point));
        boolean moved = reached && (point.x != x || point.y != y || point.z != z);
        if (moved) {
            lastReached.set(context, point);
        }
        int idle = moved ? 0 : idleInARow.get(context) + 1;
        idleInARow.set(context, idle % route.lap());
        return idle >= route.lap();
    }

    @Override
    public void explain(TaskContext<P> context, Explanation out) {
        if (pause.isStarted(context)) {
            out.remark("pausing");
        }
    }
}
