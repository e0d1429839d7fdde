package dev.vigil.movement;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Key;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Vec;
import dev.vigil.movement.internal.tasks.PlaceReader;

/** A task that goes to a point or an actor, made by {@link Move}. Each setting returns a copy. */
public final class Travel extends MoveTask<Object> {
    /** A point, a key of one, or a key of an actor. */
    private final Object goal;

    private final boolean endless;
    private final MoveOptions options;

    Travel(String name, Object goal, boolean endless, MoveOptions options) {
        super(name, options, PlaceReader.keysOf(goal));
        this.goal = goal;
        this.endless = endless;
        this.options = options;
    }

    /** Replaces all of its options. */
    public Travel with(MoveOptions options) {
        return new Travel(name(), goal, endless, options);
    }

    /** See {@link MoveOptions#within}. */
    public Travel within(double distance) {
        return with(options.within(distance));
    }

    /** See {@link MoveOptions#speed}. */
    public Travel speed(double unitsPerSecond) {
        return with(options.speed(unitsPerSecond));
    }

    /** See {@link MoveOptions#speedFactor}. */
    public Travel speedFactor(double factor) {
        return with(options.speedFactor(factor));
    }

    /** See {@link MoveOptions#asNearAsPossible}. */
    public Travel asNearAsPossible() {
        return with(options.asNearAsPossible());
    }

    /** See {@link MoveOptions#avoiding}. */
    public Travel avoiding(Area area) {
        return with(options.avoiding(area));
    }

    @Override
    protected void declare(Assembly<Object> assembly) {
        super.declare(assembly);
        assembly.settings(goal, endless);
    }

    @Override
    protected Status tick(TaskContext<Object> context, Trip trip) {
        if (goal instanceof ActorKey key) {
            AiActor target = context.get(key);
            if (target == null) {
                return trip.fail(context, MoveFailure.NO_TARGET);
            }
            trip.follow(target);
        } else if (goal instanceof PointKey key) {
            Vec point = trip.scratch();
            if (!context.get(key, point)) {
                return trip.fail(context, MoveFailure.NO_TARGET);
            }
            trip.goTo(point);
        } else {
            trip.goTo((Vec) goal);
        }
        Status status = endless ? trip.awaitFailure(context) : trip.awaitArrival(context);
        return status == Status.RUNNING && goal instanceof Key key ? context.sleepUntilChanged(key) : status;
    }
}
