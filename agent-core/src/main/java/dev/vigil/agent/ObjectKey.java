package dev.vigil.agent;

import dev.vigil.agent.internal.board.KeyKind;
import dev.vigil.agent.internal.util.Require;
import org.jspecify.annotations.Nullable;

/** A key for a string, an enum or an object. Made by {@link Key#string}, {@link Key#enumeration} or {@link Key#object}. */
public final class ObjectKey<T> extends Key {
    final Class<T> valueType;

    ObjectKey(String name, Class<T> type, boolean shared, @Nullable Object fallback) {
        super(
                name,
                type == String.class ? KeyKind.STRING : type.isEnum() ? KeyKind.ENUM : KeyKind.OBJECT,
                type,
                shared,
                fallback);
        this.valueType = type;
    }

    /** A copy that reads as {@code value} while unset. */
    public ObjectKey<T> withDefault(T value) {
        return new ObjectKey<>(name, valueType, shared, Require.notNull("a default", value));
    }

    /** A copy whose value belongs to the agent's {@link Squad}, if it is in one. */
    public ObjectKey<T> shared() {
        return new ObjectKey<>(name, valueType, true, fallback);
    }

    /** Holds while the value equals {@code value}. */
    public Condition<Object> is(T value) {
        Require.notNull("what " + name + " is compared with", value);
        return valueThat("is " + value, facts -> value.equals(facts.get(this)));
    }
}
