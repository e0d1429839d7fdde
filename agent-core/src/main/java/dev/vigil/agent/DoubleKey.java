package dev.vigil.agent;

import dev.vigil.agent.internal.board.KeyKind;
import org.jspecify.annotations.Nullable;

/** A key for a {@code double}. Made by {@link Key#number}. */
public final class DoubleKey extends NumberKey {
    DoubleKey(String name, boolean shared, @Nullable Object fallback) {
        super(name, KeyKind.DOUBLE, double.class, shared, fallback);
    }

    /** A copy that reads as {@code value} while unset. */
    public DoubleKey withDefault(double value) {
        return new DoubleKey(name, shared, value);
    }

    /** A copy whose value belongs to the agent's {@link Squad}, if it is in one. */
    public DoubleKey shared() {
        return new DoubleKey(name, true, fallback);
    }

    @Override
    double read(BoardView board) {
        return board.get(this);
    }
}
