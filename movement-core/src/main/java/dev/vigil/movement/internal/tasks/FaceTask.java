package dev.vigil.movement.internal.tasks;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Key;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Vec;
import dev.vigil.movement.MoveFailure;
import dev.vigil.movement.MoveOptions;
import dev.vigil.movement.MoveTask;
import dev.vigil.movement.Trip;
import org.jspecify.annotations.Nullable;

/** Turns to an actor, a point or a direction. */
public final class FaceTask extends MoveTask<Object> {
    /** What there is to turn to. */
    public enum Kind {
        /** A point, a key of one, or a key of an actor. */
        PLACE,
        DIRECTION,
        /** A key of an actor, for as long as the task runs, and only while the key is set. */
        WATCHED
    }

    private final TaskAccess access;
    private final Object subject;
    private final Kind kind;

    public FaceTask(TaskAccess access, String name, Object subject, Kind kind) {
        super(name, MoveOptions.create(), PlaceReader.keysOf(subject));
        this.access = access;
        this.subject = subject;
        this.kind = kind;
    }

    @Override
    protected void declare(Assembly<Object> assembly) {
        super.declare(assembly);
        assembly.settings(subject, kind);
    }

    @Override
    protected Status tick(TaskContext<Object> context, Trip trip) {
        MoveFailure failure = aim(context, trip);
        if (failure != null) {
            if (kind != Kind.WATCHED) {
                return trip.fail(context, failure);
            }
            if (failure == MoveFailure.NO_TARGET) {
                trip.faceForward();
            }
        }
        Status status = kind == Kind.WATCHED ? Status.RUNNING : trip.awaitFacing(context);
        return status == Status.RUNNING && subject instanceof Key key ? context.sleepUntilChanged(key) : status;
    }

    private @Nullable MoveFailure aim(TaskContext<Object> context, Trip trip) {
        Vec point = trip.scratch();
        if (subject instanceof ActorKey key) {
            AiActor target = context.get(key);
            if (target == null) {
                return MoveFailure.NO_TARGET;
            }
            if (access.state(trip).watched() == target) {
                return null;
            }
            trip.face(target);
        } else if (kind == Kind.DIRECTION) {
            trip.faceDirection((Vec) subject);
        } else if (PlaceReader.find(context, subject, point)) {
            trip.face(point);
        }
        return PlaceReader.find(context, subject, point) ? null : PlaceReader.whyNot(context, subject);
    }
}
