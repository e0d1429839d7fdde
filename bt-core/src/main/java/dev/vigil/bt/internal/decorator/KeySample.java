package dev.vigil.bt.internal.decorator;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.DoubleKey;
import dev.vigil.agent.IntKey;
import dev.vigil.agent.Key;
import dev.vigil.agent.ObjectKey;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Slot;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Vec;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A copy of a key's value in a node's run memory, to tell when it has changed. */
final class KeySample {
    private final Key key;
    private final Slot.OfInt wasSet;
    private final Slot.OfPoint numbers;
    private final Slot.OfObject<Object> reference;
    private final Vec present = new Vec();
    private final Vec kept = new Vec();

    KeySample(Assembly<?> assembly, Key key) {
        this.key = key;
        assembly.uses(key);
        wasSet = assembly.perRun().intSlot();
        numbers = assembly.perRun().pointSlot();
        reference = assembly.perRun().objectSlot(Object.class);
    }

    void take(TaskContext<?> context) {
        wasSet.set(context, context.isSet(key) ? 1 : 0);
        numbers.set(context, numbersOf(context));
        reference.set(context, referenceOf(context));
    }

    boolean differs(TaskContext<?> context) {
        return context.isSet(key) != (wasSet.get(context) != 0)
                || !numbersOf(context).equals(numbers.get(context, kept))
                || !Objects.equals(referenceOf(context), reference.get(context));
    }

    private Vec numbersOf(TaskContext<?> context) {
        present.set(0, 0, 0);
        if (key instanceof PointKey point) {
            context.get(point, present);
        } else if (key instanceof DoubleKey number) {
            present.x = context.get(number);
        } else if (key instanceof IntKey number) {
            present.x = context.get(number);
        } else if (key instanceof BoolKey flag) {
            present.x = context.get(flag) ? 1 : 0;
        }
        return present;
    }

    private @Nullable Object referenceOf(TaskContext<?> context) {
        Object value = key instanceof ActorKey actor
                ? context.get(actor)
                : key instanceof ObjectKey<?> object ? context.get(object) : null;
        // By name, which a snapshot can hold without a codec.
        return value instanceof Enum<?> constant ? constant.name() : value;
    }
}
