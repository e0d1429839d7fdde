package dev.vigil.perception.internal.tracking;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Slots;
import dev.vigil.agent.TaskContext;
import dev.vigil.perception.internal.sense.Percept;
import org.jspecify.annotations.Nullable;

/** The target that a run of {@link Tracker} ended with, kept so that the next run can report a loss in between. */
final class LeftTarget {
    private final Slot.OfObject<AiActor> actor;
    private final Slot.OfPoint position;
    private final Slot.OfLong time;

    LeftTarget(Slots perAgent) {
        actor = perAgent.objectSlot(AiActor.class);
        position = perAgent.pointSlot();
        time = perAgent.longSlot();
    }

    void keep(TaskContext<?> context, AiActor target, Percept last) {
        actor.set(context, target);
        position.set(context, last.position);
        time.set(context, last.time);
    }

    /** Empties it. Returns null if the key has been given to another or cleared since, as that settles the matter. */
    @Nullable
    AiActor take(TaskContext<?> context, ActorKey key) {
        AiActor left = actor.get(context);
        actor.set(context, null);
        AiActor written = context.get(key);
        return left != null && (written == left || (written == null && left.isRemoved())) ? left : null;
    }

    Percept read(TaskContext<?> context, Percept out) {
        return out.set(position.get(context, out.position), time.get(context), 0, null);
    }
}
