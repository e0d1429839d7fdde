package dev.vigil.assets;

import dev.vigil.assets.internal.type.KindSpec;

/**
 * A family of types that can stand in the same places, such as behaviors or senses. {@link Kinds} has the stock ones. A
 * kind is immutable and compared by identity: keep each in a constant.
 */
public final class Kind<T> extends ValueType<T> {
    Kind(KindSpec<T> spec) {
        super(spec);
    }

    /** A new kind. Its name is a singular noun, for messages and the reference. */
    public static <T> Kind<T> of(String name, String doc) {
        return new Kind<>(KindSpec.of(name, doc));
    }

    /** Lets files give names to things of this kind, under this top-level field. Each is built once in a load. */
    public Kind<T> definedUnder(String section) {
        return new Kind<>(kind().definedUnder(section));
    }

    KindSpec<T> kind() {
        return (KindSpec<T>) spec;
    }
}
