package dev.vigil.assets;

import dev.vigil.assets.internal.type.ParamSpec;

/** A parameter of a type. It is immutable, so types can share one. It is required unless it is made otherwise. */
public final class Param<T> {
    final ParamSpec<T> spec;

    private Param(ParamSpec<T> spec) {
        this.spec = spec;
    }

    /** A required parameter. {@code doc} is a sentence for designers, with the unit. */
    public static <T> Param<T> of(String name, ValueType<T> value, String doc) {
        return new Param<>(ParamSpec.of(name, value.spec, doc));
    }

    /** The same with a default, which the schema and the reference show. */
    public Param<T> orElse(T fallback) {
        return new Param<>(spec.orElse(fallback));
    }

    /** The same, but it may be left out. Ask {@link ParamValues#has} before getting it. */
    public Param<T> optional() {
        return new Param<>(spec.optional());
    }
}
