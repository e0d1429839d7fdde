package dev.vigil.assets;

import dev.vigil.assets.internal.type.ParamSpec;
import dev.vigil.assets.internal.type.TypeBuilder;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A type that is being declared. One of {@code is} and {@code from} registers it. The first parameter is the main one,
 * whose value a file writes after the type's name; the others are fields beside it.
 *
 * <p>A factory is called when a file is loaded. An {@link IllegalArgumentException} or {@link IllegalStateException} from
 * it becomes an error at the type's place in the file.
 */
public final class Declaration<T> {
    private final TypeBuilder<T> builder;

    Declaration(TypeBuilder<T> builder) {
        this.builder = builder;
    }

    /** A type that stands for one immutable value. */
    public <S extends T> Options<S> is(S value) {
        return new Options<>(builder.is(value));
    }

    public <A, S extends T> Options<S> from(Param<A> main, Function<A, S> factory) {
        return new Options<>(builder.from(main.spec, factory));
    }

    public <A, B, S extends T> Options<S> from(Param<A> main, Param<B> second, BiFunction<A, B, S> factory) {
        return new Options<>(builder.from(main.spec, second.spec, factory));
    }

    /** For any number of parameters, and for optional ones. */
    public <S extends T> Options<S> from(Function<ParamValues, S> factory, Param<?>... params) {
        ParamSpec<?>[] specs = Arrays.stream(params).map(param -> param.spec).toArray(ParamSpec<?>[]::new);
        return new Options<>(builder.from(given -> factory.apply(new ParamValues(given)), specs));
    }

    /** Adds optional fields that change what the factory made. They are applied in the order of their declaration. */
    public static final class Options<S> {
        private final TypeBuilder.Options<S> type;

        private Options(TypeBuilder.Options<S> type) {
            this.type = type;
        }

        /** An option. {@code doc} is a sentence for designers, with the unit and what holds without it. */
        public <A> Options<S> option(String name, ValueType<A> value, String doc, BiFunction<S, A, S> apply) {
            return option(Param.of(name, value, doc), apply);
        }

        /** An option from a shared parameter. It is applied only if the file gives it. */
        public <A> Options<S> option(Param<A> param, BiFunction<S, A, S> apply) {
            type.option(param.spec, apply);
            return this;
        }

        /** An option that is applied if it is true. */
        public Options<S> flag(String name, String doc, UnaryOperator<S> apply) {
            type.flag(name, doc, apply);
            return this;
        }
    }
}
