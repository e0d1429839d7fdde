package dev.vigil.agent;

import dev.vigil.agent.internal.board.KeyKind;
import org.jspecify.annotations.Nullable;

/** A key for a whole number. Made by {@link Key#integer}. */
public final class IntKey extends NumberKey {
    IntKey(String name, boolean shared, @Nullable Object fallback) {
        super(name, KeyKind.INT, int.class, shared, fallback);
    }

    /** A copy that reads as {@code value} while unset. */
    public IntKey withDefault(int value) {
        return new IntKey(name, shared, value);
    }

    /** A copy whose value belongs to the agent's {@link Squad}, if it is in one. */
    public IntKey shared() {
        return new IntKey(name, true, fallback);
    }

    @Override
    double read(BoardView board) {
        return board.get(this);
    }
}
