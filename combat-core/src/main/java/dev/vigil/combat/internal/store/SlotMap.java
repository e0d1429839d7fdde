package dev.vigil.combat.internal.store;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.internal.spi.WorldInternals;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A value for some of a world's actors, by the slot that each has in the kernel's pose table. */
public final class SlotMap<T> {
    private @Nullable Object[] values = {};

    /** Negative for an actor that has left its world. */
    public static int slotOf(AiActor actor) {
        return WorldInternals.of(actor.world()).poses().slotOf(actor);
    }

    public @Nullable T get(AiActor actor) {
        return get(slotOf(actor));
    }

    /** Null also for the negative slot of an actor that has left the world. */
    @SuppressWarnings("unchecked") // Only a T is ever put.
    public @Nullable T get(int slot) {
        return slot >= 0 && slot < values.length ? (T) values[slot] : null;
    }

    /** It keeps nothing for an actor that has left the world. */
    public void put(AiActor actor, @Nullable T value) {
        int slot = slotOf(actor);
        if (slot >= values.length) {
            values = Arrays.copyOf(values, slot + slot / 4 + 8);
        }
        if (slot >= 0) {
            values[slot] = value;
        }
    }

    /** Every slot with a value lies below this. */
    public int capacity() {
        return values.length;
    }

    public void clear() {
        Arrays.fill(values, null);
    }

    /** Gives spare capacity back. */
    public void compact() {
        int end = values.length;
        while (end > 0 && values[end - 1] == null) {
            end--;
        }
        values = Arrays.copyOf(values, end);
    }
}
