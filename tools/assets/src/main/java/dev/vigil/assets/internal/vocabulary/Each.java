package dev.vigil.assets.internal.vocabulary;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** For a field that lists what the Java API takes in one call each. */
final class Each {
    private Each() {}

    static <T, A> BiFunction<T, List<A>, T> of(BiFunction<T, A, T> add) {
        return (start, values) -> {
            T made = start;
            for (A value : values) {
                made = add.apply(made, value);
            }
            return made;
        };
    }

    /** For a list of changes, which are made in order. */
    static <T> BiFunction<T, List<UnaryOperator<T>>, T> applied() {
        return of((made, change) -> change.apply(made));
    }
}
