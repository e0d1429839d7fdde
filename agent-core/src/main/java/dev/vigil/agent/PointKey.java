package dev.vigil.agent;

import dev.vigil.agent.internal.board.KeyKind;
import org.jspecify.annotations.Nullable;

/** A key for a place. Points are copied in and out. Made by {@link Key#point}. */
public final class PointKey extends Key {
    PointKey(String name, boolean shared, @Nullable Object fallback) {
        super(name, KeyKind.POINT, Vec.class, shared, fallback);
    }

    /** A copy that reads as {@code value} while unset. */
    public PointKey withDefault(Vec value) {
        return new PointKey(name, shared, new Vec().set(value));
    }

    /** A copy whose value belongs to the agent's {@link Squad}, if it is in one. */
    public PointKey shared() {
        return new PointKey(name, true, fallback);
    }
}
