package dev.vigil.assets.internal.type;

import dev.vigil.agent.BoolKey;
import dev.vigil.agent.IntKey;
import dev.vigil.agent.Key;
import dev.vigil.agent.NumberKey;
import dev.vigil.agent.ObjectKey;
import dev.vigil.agent.PointKey;
import org.jspecify.annotations.Nullable;

/**
 * A key, with how files write its values.
 *
 * @param values null if they cannot, as for an actor
 */
public record TypedKey(Key key, @Nullable ValueSpec<?> values, String doc) {
    public static final KindSpec<TypedKey> KIND = KindSpec.<TypedKey>of(
                    "key type", "What a key of the blackboard holds.")
            .definedUnder("keys");

    public static TypedKey of(Key key, String doc) {
        if (key instanceof NumberKey) {
            return new TypedKey(key, key instanceof IntKey ? StockValues.INTEGER : StockValues.NUMBER, doc);
        }
        if (key instanceof BoolKey) {
            return new TypedKey(key, StockValues.BOOLEAN, doc);
        }
        return new TypedKey(key, key instanceof PointKey ? StockValues.POINT : null, doc);
    }

    public String describe() {
        if (key instanceof NumberKey) {
            return key instanceof IntKey ? "an integer key" : "a number key";
        }
        if (key instanceof ObjectKey) {
            return "a key for " + (values == null ? "the game's objects" : values);
        }
        if (key instanceof BoolKey) {
            return "a bool key";
        }
        return key instanceof PointKey ? "a point key" : "an actor key";
    }

    /** For an object key, whose values have been read by {@link #values}. */
    @SuppressWarnings("unchecked")
    public ObjectKey<Object> asObjectKey() {
        return (ObjectKey<Object>) key;
    }
}
