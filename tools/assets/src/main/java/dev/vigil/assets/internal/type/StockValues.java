package dev.vigil.assets.internal.type;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.Key;
import dev.vigil.agent.NumberKey;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Vec;
import dev.vigil.assets.internal.diagnostic.FileLimits;
import dev.vigil.assets.internal.diagnostic.NameHints;
import dev.vigil.assets.internal.parse.NumberHints;
import dev.vigil.assets.internal.parse.YamlValue;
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
public final class StockValues {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    private static final List<String> YES = Arrays.asList("true", "yes", "on");
    private static final List<String> NO = Arrays.asList("false", "no", "off");

    public static final ValueSpec<Double> NUMBER = number("a number", false, any -> true);
    public static final ValueSpec<Double> POSITIVE =
            number("a number above 0", false, x -> x > 0, "exclusiveMinimum", 0);
    public static final ValueSpec<Double> NOT_NEGATIVE = number("a number from 0 up", false, x -> x >= 0, "minimum", 0);
    public static final ValueSpec<Double> FRACTION = between(0, 1);

    public static final ValueSpec<Integer> INTEGER =
            number("a whole number", true, any -> true).map(Double::intValue);

    public static final ValueSpec<Integer> COUNT =
            number("a whole number from 1 up", true, x -> x >= 1, "minimum", 1).map(Double::intValue);

    public static final ValueSpec<Boolean> BOOLEAN =
            scalar("true or false", JsonSchema.object("type", "boolean"), text -> {
                String word = text.toLowerCase(Locale.ROOT);
                return (YES.contains(word) || NO.contains(word)) ? YES.contains(word) : null;
            });

    public static final ValueSpec<String> TEXT = scalar("text", JsonSchema.object("type", "string"), text -> text);

    public static final ValueSpec<String> NAME = scalar(
            "a name of 1 to " + FileLimits.NAME_LENGTH + " characters",
            JsonSchema.object("type", "string", "minLength", 1, "maxLength", FileLimits.NAME_LENGTH),
            text -> text.trim().isEmpty() || text.length() > FileLimits.NAME_LENGTH ? null : text);

    public static final ValueSpec<Vec> POINT = ValueSpec.of(
            "a point, [x, y] or [x, y, z]",
            whole -> JsonSchema.object(
                    "type", "array", "items", JsonSchema.object("type", "number"), "minItems", 2, "maxItems", 3),
            StockValues::point);

    public static final ValueSpec<Key> KEY = key("a key", Key.class);
    public static final ValueSpec<ActorKey> ACTOR_KEY = key("an actor key", ActorKey.class);
    public static final ValueSpec<PointKey> POINT_KEY = key("a point key", PointKey.class);
    public static final ValueSpec<BoolKey> BOOL_KEY = key("a bool key", BoolKey.class);
    public static final ValueSpec<NumberKey> NUMBER_KEY = key("a number or integer key", NumberKey.class);

    /** An {@link ActorKey} or a {@link PointKey}. */
    public static final ValueSpec<Key> PLACE_KEY =
            key("an actor or point key", key -> key instanceof ActorKey || key instanceof PointKey);

    /** Left unread, for a parameter whose type depends on another: see {@link Arguments#read}. */
    public static final ValueSpec<Object> ANY =
            ValueSpec.of("a value", whole -> JsonSchema.object(), (item, scope) -> item);

    private StockValues() {}

    public static ValueSpec<Double> between(double min, double max) {
        String description = "a number from " + JsonSchema.plain(min) + " to " + JsonSchema.plain(max);
        return number(description, false, x -> x >= min && x <= max, "minimum", min, "maximum", max);
    }

    public static ValueSpec<Integer> wholeBetween(int min, int max) {
        String description = "a whole number from " + min + (max == Integer.MAX_VALUE ? " up" : " to " + max);
        return number(description, true, x -> x >= min && x <= max, "minimum", min, "maximum", max)
                .map(Double::intValue);
    }

    /** A parameter that is false unless a file says otherwise. */
    public static ParamSpec<Boolean> flag(String name, String doc) {
        return ParamSpec.of(name, BOOLEAN, doc).orElse(false);
    }

    public static <E extends Enum<E>> ValueSpec<E> oneOf(Class<E> type) {
        Map<String, E> byName = new LinkedHashMap<>();
        for (E constant : type.getEnumConstants()) {
            byName.put(NameHints.of(constant), constant);
        }
        return oneOf(byName);
    }

    public static <T> ValueSpec<T> oneOf(Map<String, T> choices) {
        Map<String, T> byName = new LinkedHashMap<>(choices);
        String description = "one of " + String.join(", ", byName.keySet());
        return ValueSpec.of(
                description, whole -> JsonSchema.object("enum", new ArrayList<>(byName.keySet())), (item, scope) -> {
                    String word = scope.text(item, description);
                    T value = byName.get(word);
                    if (value == null) {
                        String nearest = NameHints.nearest(word, byName.keySet());
                        throw scope.expected(
                                item, description, nearest == null ? "" : NameHints.hint(word, byName.keySet()));
                    }
                    return value;
                });
    }

    /** With {@link #rest}, splits a list for a method that takes one or more. */
    public static <T> T first(List<T> list) {
        if (list.isEmpty()) {
            throw new IllegalArgumentException("the list is empty: give at least one");
        }
        return list.get(0);
    }

    public static <T> T[] rest(List<T> list, T[] none) {
        return list.subList(1, list.size()).toArray(none);
    }

    private static <K extends Key> ValueSpec<K> key(String description, Class<K> type) {
        return key(description, type::isInstance).map(type::cast);
    }

    public static ValueSpec<Key> key(String description, Predicate<Key> fits) {
        return ValueSpec.of(description, JsonSchema::keyName, (item, scope) -> {
            TypedKey key = scope.key(item, description);
            if (!fits.test(key.key())) {
                throw scope.expected(item, description, ", which is " + key.describe());
            }
            return key.key();
        });
    }

    private static ValueSpec<Double> number(
            String description, boolean whole, Predicate<Double> inRange, Object... range) {
        Map<String, Object> schema = JsonSchema.object("type", whole ? "integer" : "number");
        schema.putAll(JsonSchema.object(range));
        return scalar(description, schema, NumberHints::of, text -> {
            double number = DECIMAL.matcher(text.trim()).matches() ? Double.parseDouble(text) : Double.NaN;
            boolean fits = Double.isFinite(number) && (!whole || number == (int) number) && inRange.test(number);
            return fits ? number : null;
        });
    }

    private static <T> ValueSpec<T> scalar(
            String description, Map<String, Object> schema, Function<String, @Nullable T> parse) {
        return scalar(description, schema, text -> "", parse);
    }

    private static <T> ValueSpec<T> scalar(
            String description,
            Map<String, Object> schema,
            UnaryOperator<String> hint,
            Function<String, @Nullable T> parse) {
        return ValueSpec.of(description, whole -> schema, (item, scope) -> {
            String text = scope.text(item, description);
            T value = parse.apply(text);
            if (value == null) {
                throw scope.expected(item, description, hint.apply(text));
            }
            return value;
        });
    }

    private static Vec point(YamlValue item, FileScope scope) {
        if (!(item instanceof YamlValue.Items list)
                || list.items().size() < 2
                || list.items().size() > 3) {
            throw scope.expected(item, POINT.toString(), NumberHints.ofList(item));
        }
        List<Double> numbers = NUMBER.readList(item, scope);
        return new Vec(numbers.get(0), numbers.get(1), numbers.size() == 3 ? numbers.get(2) : 0);
    }
}
