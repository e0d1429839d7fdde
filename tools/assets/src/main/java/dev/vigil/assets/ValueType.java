package dev.vigil.assets;

import dev.vigil.assets.internal.type.ValueSpec;
import java.util.List;
import java.util.function.Function;

/**
 * What a parameter accepts: how it is read and checked, and how the schema and the reference describe it. {@link ValueTypes}
 * has the plain ones, and each {@link Kind} is one.
 */
public abstract class ValueType<T> {
    final ValueSpec<T> spec;

    ValueType(ValueSpec<T> spec) {
        this.spec = spec;
    }

    static <T> ValueType<T> of(ValueSpec<T> spec) {
        return new ValueType<T>(spec) {};
    }

    /** A list of these. A single one may be written without the list. */
    public final ValueType<List<T>> list() {
        return of(spec.list());
    }

    /** The same, converted. An {@link IllegalArgumentException} from the function becomes an error at the value. */
    public final <R> ValueType<R> map(Function<? super T, ? extends R> convert) {
        return of(spec.map(convert));
    }

    /** Completes "expected ...". */
    @Override
    public final String toString() {
        return spec.toString();
    }
}
