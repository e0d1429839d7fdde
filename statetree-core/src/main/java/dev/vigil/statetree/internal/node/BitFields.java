package dev.vigil.statetree.internal.node;

import dev.vigil.agent.Slot;
import dev.vigil.agent.Slots;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.SavedSlots;
import org.jspecify.annotations.Nullable;

/** Packs a node's small numbers into as few slots as hold them, since a transition's cost is mostly cache misses. */
public final class BitFields {
    /** A number that each agent has, and that is 0 when the node is entered. */
    public static final class Field {
        private final Slot.OfLong word;
        private final int shift;
        private final long mask;

        private Field(Slot.OfLong word, int shift, int width) {
            this.word = word;
            this.shift = shift;
            this.mask = ((1L << width) - 1) << shift;
        }

        public int get(TaskContext<?> context) {
            return (int) ((word.get(context) & mask) >>> shift);
        }

        int get(SavedSlots saved) {
            return (int) ((saved.get(word) & mask) >>> shift);
        }

        public void set(TaskContext<?> context, int value) {
            word.set(context, (word.get(context) & ~mask) | ((long) value << shift));
        }
    }

    private final Slots slots;
    private Slot.@Nullable OfLong word;
    private int used;

    BitFields(Slots slots) {
        this.slots = slots;
    }

    /** Adds a field for the numbers from 0 to {@code max}. */
    Field upTo(int max) {
        int width = Integer.SIZE - Integer.numberOfLeadingZeros(max);
        if (word == null || used + width > Long.SIZE) {
            word = slots.longSlot();
            used = 0;
        }
        used += width;
        return new Field(word, used - width, width);
    }

    Field[] flags(int count) {
        Field[] flags = new Field[count];
        for (int i = 0; i < count; i++) {
            flags[i] = upTo(1);
        }
        return flags;
    }
}
