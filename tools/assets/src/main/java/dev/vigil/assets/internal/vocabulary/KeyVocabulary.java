package dev.vigil.assets.internal.vocabulary;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.DoubleKey;
import dev.vigil.agent.IntKey;
import dev.vigil.agent.Key;
import dev.vigil.agent.ObjectKey;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Vec;
import dev.vigil.assets.internal.type.Arguments;
import dev.vigil.assets.internal.type.JsonSchema;
import dev.vigil.assets.internal.type.ParamSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.assets.internal.type.TypedKey;
import dev.vigil.assets.internal.type.ValueSpec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The types of keys, and the behaviors that write them. */
final class KeyVocabulary {
    private static final ParamSpec<Boolean> SHARED =
            StockValues.flag("shared", "The agent's squad has one value between them.");
    private static final ParamSpec<List<String>> ONE_OF = ParamSpec.of(
                    "oneOf", StockValues.NAME.list(), "The only values that files may give it or compare it with.")
            .optional();
    private static final ParamSpec<Object> TEXT_DEFAULT = fallback(StockValues.ANY);
    private static final ParamSpec<Key> KEY = ParamSpec.of("key", StockValues.KEY, "The key.");
    private static final ParamSpec<Object> TO = ParamSpec.of("to", StockValues.ANY, "A value of the key's type.");

    private static final ParamSpec<TypedKey> WRITTEN = ParamSpec.of(
            "key", ValueSpec.of("a key", JsonSchema::keyName, (item, scope) -> scope.key(item, "a key")), "The key.");

    private KeyVocabulary() {}

    static void addTo(TypeTable registry) {
        key(registry, "bool", "True or false.", StockValues.BOOLEAN, Key::bool, BoolKey::withDefault, BoolKey::shared);
        key(
                registry,
                "integer",
                "A whole number.",
                StockValues.INTEGER,
                Key::integer,
                IntKey::withDefault,
                IntKey::shared);
        key(
                registry,
                "number",
                "Any number.",
                StockValues.NUMBER,
                Key::number,
                DoubleKey::withDefault,
                DoubleKey::shared);
        key(
                registry,
                "point",
                "A place in the world.",
                StockValues.POINT,
                Key::point,
                PointKey::withDefault,
                PointKey::shared);
        registry.type(TypedKey.KIND, "actor", "Someone in the world. It becomes unset when they are removed.")
                .withoutMain()
                .from(
                        given -> TypedKey.of(shared(given, Key.actor(given.definedAs("")), ActorKey::shared), ""),
                        SHARED);
        registry.type(TypedKey.KIND, "text", "A word or a name.")
                .from(KeyVocabulary::text, TEXT_DEFAULT, ONE_OF, SHARED);

        registry.type(StockKinds.BEHAVIOR, "set", "Writes a key, and succeeds.").from(KeyVocabulary::set, WRITTEN, TO);
        registry.type(StockKinds.BEHAVIOR, "clear", "Unsets a key, and succeeds.")
                .from(KEY, Behaviors::clear);
    }

    private static <V> ParamSpec<V> fallback(ValueSpec<V> values) {
        return ParamSpec.of("default", values, "What it reads as while it is unset.")
                .optional();
    }

    private static <K extends Key, V> void key(
            TypeTable registry,
            String name,
            String doc,
            ValueSpec<V> values,
            Function<String, K> make,
            BiFunction<K, V, K> withDefault,
            UnaryOperator<K> share) {
        ParamSpec<V> fallback = fallback(values);
        registry.type(TypedKey.KIND, name, doc)
                .from(
                        given -> {
                            K key = make.apply(given.definedAs(""));
                            return TypedKey.of(
                                    shared(
                                            given,
                                            given.has(fallback) ? withDefault.apply(key, given.get(fallback)) : key,
                                            share),
                                    "");
                        },
                        fallback,
                        SHARED);
    }

    private static <K extends Key> K shared(Arguments given, K key, UnaryOperator<K> share) {
        return given.get(SHARED) ? share.apply(key) : key;
    }

    private static TypedKey text(Arguments given) {
        ValueSpec<String> values = StockValues.TEXT;
        if (given.has(ONE_OF)) {
            Map<String, String> words = new LinkedHashMap<>();
            given.get(ONE_OF).forEach(word -> words.put(word, word));
            values = StockValues.oneOf(words);
        }
        ObjectKey<String> key = Key.string(given.definedAs(""));
        key = given.has(TEXT_DEFAULT) ? key.withDefault(given.read(TEXT_DEFAULT, values)) : key;
        return new TypedKey(shared(given, key, ObjectKey::shared), values, "");
    }

    private static Behavior<Object> set(Arguments given) {
        TypedKey typed = given.get(WRITTEN);
        ValueSpec<?> values = typed.values();
        if (values == null) {
            throw given.refuse(
                    WRITTEN, "'" + typed.key() + "' is " + typed.describe() + ", whose values a file cannot write");
        }
        Object value = given.read(TO, values);
        if (typed.key() instanceof BoolKey key) {
            return Behaviors.set(key, (boolean) value);
        }
        if (typed.key() instanceof IntKey key) {
            return Behaviors.set(key, (int) value);
        }
        if (typed.key() instanceof DoubleKey key) {
            return Behaviors.set(key, (double) value);
        }
        return typed.key() instanceof PointKey key
                ? Behaviors.set(key, (Vec) value)
                : Behaviors.set(typed.asObjectKey(), value);
    }
}
