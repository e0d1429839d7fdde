package dev.vigil.assets.internal.type;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One word of a vocabulary. The loader, its messages, the schema and the reference all work from this. */
public final class TypeSpec<T> {
    /** A parameter that changes what the factory made. */
    public record Option<T>(ParamSpec<?> param, BiFunction<T, Arguments, T> apply) {
        static <T, A> Option<T> of(ParamSpec<A> param, BiFunction<T, A, T> apply) {
            return new Option<>(param, (made, arguments) -> apply.apply(made, arguments.get(param)));
        }
    }

    public final KindSpec<T> kind;
    public final String name;
    public final String doc;
    /** Written after the type's name. */
    public final @Nullable ParamSpec<?> main;
    /** In a sentence, the main value comes before the name. */
    public final boolean afterSubject;

    public final Function<Arguments, ? extends T> factory;
    /** By the field that gives them. For the main one, that is the type's name. */
    public final Map<String, ParamSpec<?>> params = new LinkedHashMap<>();

    private final List<Option<T>> options = new ArrayList<>();

    public TypeSpec(
            KindSpec<T> kind,
            String name,
            String doc,
            @Nullable ParamSpec<?> main,
            boolean afterSubject,
            Function<Arguments, ? extends T> factory) {
        this.kind = kind;
        this.name = name;
        this.doc = doc;
        this.main = main;
        this.afterSubject = afterSubject;
        this.factory = factory;
        if (main != null) {
            params.put(name, main);
        }
    }

    void add(ParamSpec<?> param) {
        if (param.name.equals(name) || allParams().containsKey(param.name)) {
            throw new IllegalArgumentException(
                    "the " + kind.name + " '" + name + "' already has a field '" + param.name + "'");
        }
        params.put(param.name, param);
    }

    public void add(Option<T> option) {
        add(option.param);
        options.add(option);
    }

    /** With those that the whole kind takes. */
    public Map<String, ParamSpec<?>> allParams() {
        Map<String, ParamSpec<?>> all = new LinkedHashMap<>(params);
        kind.options.forEach(option -> all.putIfAbsent(option.param.name, option.param));
        return all;
    }

    public List<Option<T>> allOptions() {
        List<Option<T>> all = new ArrayList<>(options);
        all.addAll(kind.options);
        return all;
    }

    /** The fields that must be given. A sentence gives them in this order. */
    public List<String> requiredFields() {
        List<String> fields = new ArrayList<>();
        params.forEach((field, param) -> {
            if (param.required) {
                fields.add(field);
            }
        });
        return fields;
    }

    /** How a condition is written in a sentence. */
    public String sentence() {
        List<String> words = new ArrayList<>();
        params.values().stream()
                .filter(param -> param.required)
                .forEach(param -> words.add(param.name.toUpperCase(Locale.ROOT)));
        words.add(afterSubject ? 1 : 0, (afterSubject && words.size() == 1 ? "is " : "") + name);
        return String.join(" ", words);
    }
}
