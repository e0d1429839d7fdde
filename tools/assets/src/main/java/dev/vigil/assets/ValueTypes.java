package dev.vigil.assets;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.Key;
import dev.vigil.agent.NumberKey;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The plain values that a parameter can take. */
public final class ValueTypes {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    private static final List<String> YES = Arrays.asList("true", "yes", "on");
    private static final List<String> NO = Arrays.asList("false", "no", "off");

    public static final ValueType<Double> NUMBER = number("a number", false, any -> true);
    public static final ValueType<Double> POSITIVE =
            number("a number above 0", false, x -> x > 0, "exclusiveMinimum", 0);
    public static final ValueType<Double> NOT_NEGATIVE = number("a number from 0 up", false, x -> x >= 0, "minimum", 0);
    /** From 0 to 1, both included. */
    public static final ValueType<Double> FRACTION = between(0, 1);

    public static final ValueType<Integer> INTEGER =
            number("a whole number", true, any -> true).map(Double::intValue);

    /** A whole number from 1 up. For one that may be 0, see {@link #wholeBetween}. */
    public static final ValueType<Integer> COUNT =
            number("a whole number from 1 up", true, x -> x >= 1, "minimum", 1).map(Double::intValue);

    /** Also reads yes, no, on and off, in any letter case. */
    public static final ValueType<Boolean> BOOLEAN = scalar("true or false", Schema.object("type", "boolean"), text -> {
        String word = text.toLowerCase(Locale.ROOT);
        return (YES.contains(word) || NO.contains(word)) ? YES.contains(word) : null;
    });

    public static final ValueType<String> TEXT = scalar("text", Schema.object("type", "string"), text -> text);

    /** What a node is called in paths and explanations. */
    public static final ValueType<String> NAME = scalar(
            "a name of 1 to " + Limits.NAME_LENGTH + " characters",
            Schema.object("type", "string", "minLength", 1, "maxLength", Limits.NAME_LENGTH),
            text -> text.trim().isEmpty() || text.length() > Limits.NAME_LENGTH ? null : text);

    public static final ValueType<Vec> POINT = ValueType.of(
            "a point, [x, y] or [x, y, z]",
            whole -> Schema.object(
                    "type", "array", "items", Schema.object("type", "number"), "minItems", 2, "maxItems", 3),
            ValueTypes::point);

    public static final ValueType<Key> KEY = key("a key", Key.class);
    public static final ValueType<ActorKey> ACTOR_KEY = key("an actor key", ActorKey.class);
    public static final ValueType<PointKey> POINT_KEY = key("a point key", PointKey.class);
    public static final ValueType<BoolKey> BOOL_KEY = key("a bool key", BoolKey.class);
    public static final ValueType<NumberKey> NUMBER_KEY = key("a number or integer key", NumberKey.class);

    /** An {@link ActorKey} or a {@link PointKey}. */
    static final ValueType<Key> PLACE_KEY =
            key("an actor or point key", key -> key instanceof ActorKey || key instanceof PointKey);

    /** Left unread, for a parameter whose type depends on another: see {@link ParamValues#read}. */
    static final ValueType<Object> ANY = ValueType.of("a value", whole -> Schema.object(), (item, scope) -> item);

    private ValueTypes() {}

    /** Both limits are included. */
    public static ValueType<Double> between(double min, double max) {
        String description = "a number from " + Schema.plain(min) + " to " + Schema.plain(max);
        return number(description, false, x -> x >= min && x <= max, "minimum", min, "maximum", max);
    }

    /** Both limits are included. */
    public static ValueType<Integer> wholeBetween(int min, int max) {
        String description = "a whole number from " + min + (max == Integer.MAX_VALUE ? " up" : " to " + max);
        return number(description, true, x -> x >= min && x <= max, "minimum", min, "maximum", max)
                .map(Double::intValue);
    }

    /** A constant of an enum. Files write LOWER_PRIORITY as lowerPriority. */
    public static <E extends Enum<E>> ValueType<E> oneOf(Class<E> type) {
        Map<String, E> byName = new LinkedHashMap<>();
        for (E constant : type.getEnumConstants()) {
            byName.put(Names.of(constant), constant);
        }
        return oneOf(byName);
    }

    /** One of a few words, each of which stands for a value. They are listed in the map's order. */
    public static <T> ValueType<T> oneOf(Map<String, T> choices) {
        Map<String, T> byName = new LinkedHashMap<>(choices);
        String description = "one of " + String.join(", ", byName.keySet());
        return ValueType.of(
                description, whole -> Schema.object("enum", new ArrayList<>(byName.keySet())), (item, scope) -> {
                    String word = scope.text(item, description);
                    T value = byName.get(word);
                    if (value == null) {
                        String nearest = Names.nearest(word, byName.keySet());
                        throw scope.expected(
                                item, description, nearest == null ? "" : Names.hint(word, byName.keySet()));
                    }
                    return value;
                });
    }

    /** With {@link #rest}, splits a list for a method that takes one or more. */
    static <T> T first(List<T> list) {
        if (list.isEmpty()) {
            throw new IllegalArgumentException("the list is empty: give at least one");
        }
        return list.get(0);
    }

    static <T> T[] rest(List<T> list, T[] none) {
        return list.subList(1, list.size()).toArray(none);
    }

    private static <K extends Key> ValueType<K> key(String description, Class<K> type) {
        return key(description, type::isInstance).map(type::cast);
    }

    static ValueType<Key> key(String description, Predicate<Key> fits) {
        return ValueType.of(description, Schema::keyName, (item, scope) -> {
            TypedKey key = scope.key(item, description);
            if (!fits.test(key.key())) {
                throw scope.expected(item, description, ", which is " + key.describe());
            }
            return key.key();
        });
    }

    private static ValueType<Double> number(
            String description, boolean whole, Predicate<Double> inRange, Object... range) {
        Map<String, Object> schema = Schema.object("type", whole ? "integer" : "number");
        schema.putAll(Schema.object(range));
        return scalar(description, schema, NumberHints::of, text -> {
            double number = DECIMAL.matcher(text.trim()).matches() ? Double.parseDouble(text) : Double.NaN;
            boolean fits = Double.isFinite(number) && (!whole || number == (int) number) && inRange.test(number);
            return fits ? number : null;
        });
    }

    private static <T> ValueType<T> scalar(
            String description, Map<String, Object> schema, Function<String, @Nullable T> parse) {
        return scalar(description, schema, text -> "", parse);
    }

    private static <T> ValueType<T> scalar(
            String description,
            Map<String, Object> schema,
            UnaryOperator<String> hint,
            Function<String, @Nullable T> parse) {
        return ValueType.of(description, whole -> schema, (item, scope) -> {
            String text = scope.text(item, description);
            T value = parse.apply(text);
            if (value == null) {
                throw scope.expected(item, description, hint.apply(text));
            }
            return value;
        });
    }

    private static Vec point(Item item, Scope scope) {
        if (!(item instanceof Item.Items list)
                || list.items().size() < 2
                || list.items().size() > 3) {
            throw scope.expected(item, POINT.toString(), NumberHints.ofList(item));
        }
        List<Double> numbers = NUMBER.readList(item, scope);
        return new Vec(numbers.get(0), numbers.get(1), numbers.size() == 3 ? numbers.get(2) : 0);
    }
}
