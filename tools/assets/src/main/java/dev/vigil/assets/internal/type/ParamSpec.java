package dev.vigil.assets.internal.type;

import dev.vigil.assets.internal.diagnostic.NameHints;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A parameter of a type. It is immutable, so types can share one. */
public final class ParamSpec<T> {
    public final String name;
    public final ValueSpec<T> value;
    public final String doc;
    public final boolean required;
    final @Nullable T fallback;

    private ParamSpec(String name, ValueSpec<T> value, String doc, boolean required, @Nullable T fallback) {
        this.name = name;
        this.value = value;
        this.doc = doc;
        this.required = required;
        this.fallback = fallback;
    }

    public static <T> ParamSpec<T> of(String name, ValueSpec<T> value, String doc) {
        return new ParamSpec<>(NameHints.require(name), value, doc, true, null);
    }

    public ParamSpec<T> orElse(T fallback) {
        return new ParamSpec<>(name, value, doc, false, Objects.requireNonNull(fallback, "fallback"));
    }

    public ParamSpec<T> optional() {
        return new ParamSpec<>(name, value, doc, false, null);
    }

    /** The default as a file would give it; null if it has none, or none that is a number, a word or a bool. */
    public @Nullable Object writtenDefault() {
        if (fallback instanceof Enum<?> constant) {
            return NameHints.of(constant);
        }
        return fallback instanceof Number || fallback instanceof Boolean || fallback instanceof String
                ? fallback
                : null;
    }
}
