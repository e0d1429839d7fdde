package dev.vigil.assets.internal.type;

import dev.vigil.assets.internal.diagnostic.NameHints;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Builds a {@link TypeSpec} and registers it. The first parameter is the main one, which a file writes after the name. */
public final class TypeBuilder<T> {
    private final TypeTable registry;
    private final KindSpec<T> kind;
    private final String name;
    private final String doc;
    private boolean hasMain = true;
    private boolean afterSubject;

    TypeBuilder(TypeTable registry, KindSpec<T> kind, String name, String doc) {
        this.registry = registry;
        this.kind = kind;
        this.name = NameHints.require(name);
        this.doc = doc;
    }

    /** Makes every parameter a field, with nothing after the type's name. */
    public TypeBuilder<T> withoutMain() {
        hasMain = false;
        return this;
    }

    /** For a condition: a sentence has its main value first, as in "target within 2" or "target is reachable". */
    public TypeBuilder<T> afterSubject() {
        afterSubject = true;
        return this;
    }

    public <S extends T> Options<S> is(S value) {
        Objects.requireNonNull(value, "value");
        return from(arguments -> value);
    }

    public <A, S extends T> Options<S> from(ParamSpec<A> main, Function<A, S> factory) {
        return from(arguments -> factory.apply(arguments.get(main)), main);
    }

    public <A, B, S extends T> Options<S> from(ParamSpec<A> main, ParamSpec<B> second, BiFunction<A, B, S> factory) {
        return from(arguments -> factory.apply(arguments.get(main), arguments.get(second)), main, second);
    }

    @SuppressWarnings("unchecked") // The options only ever see what this factory made.
    public <S extends T> Options<S> from(Function<Arguments, S> factory, ParamSpec<?>... params) {
        ParamSpec<?> main = hasMain && params.length > 0 ? params[0] : null;
        if (afterSubject && (main == null || !main.required)) {
            throw new IllegalArgumentException(
                    "'" + name + "' follows its subject, so it needs a required main parameter");
        }
        TypeSpec<T> type = new TypeSpec<>(kind, name, doc, main, afterSubject, factory);
        for (int i = main == null ? 0 : 1; i < params.length; i++) {
            type.add(params[i]);
        }
        registry.add(type);
        return new Options<>((TypeSpec<S>) type);
    }

    public static final class Options<S> {
        private final TypeSpec<S> type;

        private Options(TypeSpec<S> type) {
            this.type = type;
        }

        public <A> Options<S> option(String name, ValueSpec<A> value, String doc, BiFunction<S, A, S> apply) {
            return option(ParamSpec.of(name, value, doc), apply);
        }

        public <A> Options<S> option(ParamSpec<A> param, BiFunction<S, A, S> apply) {
            type.add(TypeSpec.Option.of(param.required ? param.optional() : param, apply));
            return this;
        }

        public Options<S> flag(String name, String doc, UnaryOperator<S> apply) {
            return option(StockValues.flag(name, doc), (made, on) -> on ? apply.apply(made) : made);
        }
    }
}
