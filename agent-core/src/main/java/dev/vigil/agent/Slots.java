package dev.vigil.agent;

import java.util.ArrayList;
import java.util.List;

/** Declares a node's per-agent memory. Slots start as zero or null, and are saved with no code. */
public final class Slots {
    int words;
    int references;
    int ints;
    /** Set once a behavior has been laid out with these. Volatile, since worlds on other threads may share it. */
    volatile boolean sealed;

    /** What each reference may be. */
    final List<Class<?>> types = new ArrayList<>(0);

    private int halfEmptyWord = -1;

    Slots() {}

    public Slot.OfInt intSlot() {
        boolean shares = halfEmptyWord >= 0;
        int fresh = reserve(shares ? 0 : 1);
        ints++;
        Slot.OfInt slot = new Slot.OfInt(this, shares ? halfEmptyWord : fresh, shares ? Integer.SIZE : 0);
        halfEmptyWord = shares ? -1 : fresh;
        return slot;
    }

    public Slot.OfLong longSlot() {
        return new Slot.OfLong(this, reserve(1));
    }

    public Slot.OfDouble doubleSlot() {
        return new Slot.OfDouble(this, reserve(1));
    }

    public Slot.OfPoint pointSlot() {
        return new Slot.OfPoint(this, reserve(3));
    }

    public Slot.Timer timer() {
        return new Slot.Timer(this, reserve(1));
    }

    /** For an actor, a string, or an object that has a {@link Codec}. */
    public <T> Slot.OfObject<T> objectSlot(Class<T> type) {
        reserve(0);
        types.add(type);
        return new Slot.OfObject<>(this, references++, type);
    }

    private int reserve(int count) {
        if (sealed) {
            throw new IllegalStateException("declare slots before the behavior is used, in field initializers");
        }
        words += count;
        return words - count;
    }
}
