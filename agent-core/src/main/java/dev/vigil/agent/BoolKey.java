package dev.vigil.agent;

import dev.vigil.agent.internal.board.KeyKind;
import org.jspecify.annotations.Nullable;

/** A key for a yes or no. Made by {@link Key#bool}. */
public final class BoolKey extends Key {
    BoolKey(String name, boolean shared, @Nullable Object fallback) {
        super(name, KeyKind.BOOL, boolean.class, shared, fallback);
    }

    /** A copy that reads as {@code value} while unset. */
    public BoolKey withDefault(boolean value) {
        return new BoolKey(name, shared, value);
    }

    /** A copy whose value belongs to the agent's {@link Squad}, if it is in one. */
    public BoolKey shared() {
        return new BoolKey(name, true, fallback);
    }

    public Condition<Object> isTrue() {
        return new Comparison(this, "is true", 1, 1);
    }

    /** The opposite of {@link #isTrue}, so it also holds while the key is unset and has no default. */
    public Condition<Object> isFalse() {
        return new Comparison(this, "is false", 0, 0);
    }
}
