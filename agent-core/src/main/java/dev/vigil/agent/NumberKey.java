package dev.vigil.agent;

import dev.vigil.agent.internal.Require;
import dev.vigil.agent.internal.Text;
import java.util.function.DoublePredicate;
import org.jspecify.annotations.Nullable;

/** A key whose value can be compared. No comparison holds while the key has neither a value nor a default. */
public abstract class NumberKey extends Key {
    NumberKey(String name, Kind kind, Class<?> type, boolean shared, @Nullable Object fallback) {
        super(name, kind, type, shared, fallback);
    }

    abstract double read(BoardView board);

    public final Condition<Object> is(double value) {
        return compared("=", value, held -> held == value);
    }

    public final Condition<Object> lessThan(double limit) {
        return compared("<", limit, held -> held < limit);
    }

    public final Condition<Object> atMost(double limit) {
        return compared("<=", limit, held -> held <= limit);
    }

    public final Condition<Object> greaterThan(double limit) {
        return compared(">", limit, held -> held > limit);
    }

    public final Condition<Object> atLeast(double limit) {
        return compared(">=", limit, held -> held >= limit);
    }

    private Condition<Object> compared(String operator, double operand, DoublePredicate test) {
        Require.finite("what " + name + " is compared with", operand);
        return valueThat(operator + " " + Text.exact(operand), facts -> test.test(read(facts)));
    }
}
