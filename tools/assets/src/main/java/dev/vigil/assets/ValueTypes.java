package dev.vigil.assets;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.Key;
import dev.vigil.agent.NumberKey;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Vec;
import dev.vigil.assets.internal.type.StockValues;
import java.util.Map;

/** The plain values that a parameter can take. */
public final class ValueTypes {
    public static final ValueType<Double> NUMBER = ValueType.of(StockValues.NUMBER);

    public static final ValueType<Double> POSITIVE = ValueType.of(StockValues.POSITIVE);

    public static final ValueType<Double> NOT_NEGATIVE = ValueType.of(StockValues.NOT_NEGATIVE);

    /** From 0 to 1, both included. */
    public static final ValueType<Double> FRACTION = ValueType.of(StockValues.FRACTION);

    public static final ValueType<Integer> INTEGER = ValueType.of(StockValues.INTEGER);

    /** A whole number from 1 up. For one that may be 0, see {@link #wholeBetween}. */
    public static final ValueType<Integer> COUNT = ValueType.of(StockValues.COUNT);

    /** Also reads yes, no, on and off, in any letter case. */
    public static final ValueType<Boolean> BOOLEAN = ValueType.of(StockValues.BOOLEAN);

    public static final ValueType<String> TEXT = ValueType.of(StockValues.TEXT);

    /** What a node is called in paths and explanations. */
    public static final ValueType<String> NAME = ValueType.of(StockValues.NAME);

    public static final ValueType<Vec> POINT = ValueType.of(StockValues.POINT);

    public static final ValueType<Key> KEY = ValueType.of(StockValues.KEY);

    public static final ValueType<ActorKey> ACTOR_KEY = ValueType.of(StockValues.ACTOR_KEY);

    public static final ValueType<PointKey> POINT_KEY = ValueType.of(StockValues.POINT_KEY);

    public static final ValueType<BoolKey> BOOL_KEY = ValueType.of(StockValues.BOOL_KEY);

    public static final ValueType<NumberKey> NUMBER_KEY = ValueType.of(StockValues.NUMBER_KEY);

    private ValueTypes() {}

    /** Both limits are included. */
    public static ValueType<Double> between(double min, double max) {
        return ValueType.of(StockValues.between(min, max));
    }

    /** Both limits are included. */
    public static ValueType<Integer> wholeBetween(int min, int max) {
        return ValueType.of(StockValues.wholeBetween(min, max));
    }

    /** A constant of an enum. Files write LOWER_PRIORITY as lowerPriority. */
    public static <E extends Enum<E>> ValueType<E> oneOf(Class<E> type) {
        return ValueType.of(StockValues.oneOf(type));
    }

    /** One of a few words, each of which stands for a value. They are listed in the map's order. */
    public static <T> ValueType<T> oneOf(Map<String, T> choices) {
        return ValueType.of(StockValues.oneOf(choices));
    }
}
