package dev.vigil.agent;

import dev.vigil.agent.internal.board.KeyKind;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;
import org.jspecify.annotations.Nullable;

/** A key whose value can be compared. No comparison holds while the key has neither a value nor a default. */
public abstract class NumberKey extends Key {
    NumberKey(String name, KeyKind kind, Class<?> type, boolean shared, @Nullable Object fallback) {
        super(name, kind, type, shared, fallback);
    }

    abstract double read(BoardView board);

    public final Condition<Object> is(double value) {
        return compared("=", value, value, value);
    }

    public final Condition<Object> lessThan(double limit) {
        return compared("<", limit, Double.NEGATIVE_INFINITY, Math.nextDown(limit));
    }

    public final Condition<Object> atMost(double limit) {
        return compared("<=", limit, Double.NEGATIVE_INFINITY, limit);
    }

    public final Condition<Object> greaterThan(double limit) {
        return compared(">", limit, Math.nextUp(limit), Double.POSITIVE_INFINITY);
    }

    public final Condition<Object> atLeast(double limit) {
        return compared(">=", limit, limit, Double.POSITIVE_INFINITY);
    }

    private Condition<Object> compared(String operator, double operand, double min, double max) {
        Require.finite("what " + name + " is compared with", operand);
        return new Comparison(this, operator + " " + Text.exact(operand), min, max);
    }
}
