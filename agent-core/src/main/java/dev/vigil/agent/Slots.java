package dev.vigil.agent;

import dev.vigil.agent.internal.run.SlotLayout;

/** Declares a node's per-agent memory. Slots start as zero or null, and are saved with no code. */
public final class Slots {
    final SlotLayout layout;

    Slots(SlotLayout layout) {
        this.layout = layout;
    }

    public Slot.OfInt intSlot() {
        int half = layout.addInt();
        return new Slot.OfInt(layout, half / 2, half % 2 * Integer.SIZE);
    }

    public Slot.OfLong longSlot() {
        return new Slot.OfLong(layout, layout.addWords(1));
    }

    public Slot.OfDouble doubleSlot() {
        return new Slot.OfDouble(layout, layout.addWords(1));
    }

    public Slot.OfPoint pointSlot() {
        return new Slot.OfPoint(layout, layout.addWords(3));
    }

    public Slot.Timer timer() {
        return new Slot.Timer(layout, layout.addWords(1));
    }

    /** For an actor, a string, or an object that has a {@link Codec}. */
    public <T> Slot.OfObject<T> objectSlot(Class<T> type) {

        return new Slot.OfObject<>(layout, layout.addReference(type), type);
    }
}
