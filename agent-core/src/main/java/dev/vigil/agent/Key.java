package dev.vigil.agent;

import dev.vigil.agent.internal.board.KeyKind;
import dev.vigil.agent.internal.board.KeySpec;
import dev.vigil.agent.internal.util.Require;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A typed slot of the blackboard. Keys are immutable and matched by name: keep each in a constant. Two keys of one name
 * and different types are an error as soon as one behavior or world meets both.
 */
public abstract class Key {

    // Interned, so that finding a key's place compares references.
    final String name;
    final int hash;
    final boolean shared;
    final @Nullable Object fallback;
    final KeySpec spec;

    Key(String name, KeyKind kind, Class<?> type, boolean shared, @Nullable Object fallback) {
        this.name = Require.name("a key's name", name).intern();
        this.hash = KeySpec.hashOf(name);
        this.shared = shared;
        this.fallback = fallback;
        this.spec = KeySpec.of(this.name, kind, type, shared, fallback);
    }

    public static BoolKey bool(String name) {
        return new BoolKey(name, false, null);
    }

    public static IntKey integer(String name) {
        return new IntKey(name, false, null);
    }

    public static DoubleKey number(String name) {
        return new DoubleKey(name, false, null);
    }

    public static PointKey point(String name) {
        return new PointKey(name, false, null);
    }

    /** A key that becomes unset when its actor is removed. */
    public static ActorKey actor(String name) {
        return new ActorKey(name, false);
    }

    public static ObjectKey<String> string(String name) {
        return object(name, String.class);
    }

    /** A key for an enum. Snapshots hold the constant's name. */
    public static <E extends Enum<E>> ObjectKey<E> enumeration(String name, Class<E> type) {
        return object(name, type);
    }

    /** A key for the game's own objects, compared with {@code equals}. Saving one needs a {@link Codec}. */
    public static <T> ObjectKey<T> object(String name, Class<T> type) {
        if (type.isPrimitive() || type == Vec.class || AiActor.class.isAssignableFrom(type)) {
            throw new IllegalArgumentException(
                    "key '" + name + "': use Key.bool, integer, number, point or actor for a " + type.getName());
        }
        return new ObjectKey<>(name, type, false, null);
    }

    public final String name() {
        return name;
    }

    /** Whether its value belongs to the agent's {@link Squad} while the agent is in one. */
    public final boolean isShared() {
        return shared;
    }

    /** Holds while the key has a value. A default does not count as one. */
    public final Condition<Object> isSet() {
        return Condition.unchecked(name + " is set", facts -> facts.isSet(this), this);
    }

    public final Condition<Object> isUnset() {
        return Condition.unchecked(name + " is unset", facts -> !facts.isSet(this), this);
    }

    /** A condition on the value, which does not hold while there is neither a value nor a default. */
    final Condition<Object> valueThat(String description, Predicate<Facts<Object>> test) {
        return Condition.unchecked(
                name + " " + description, facts -> (fallback != null || facts.isSet(this)) && test.test(facts), this);
    }

    @Override
    public final String toString() {
        return name;
    }
}
