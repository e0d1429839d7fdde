package dev.vigil.assets.internal.type;

import dev.vigil.assets.internal.diagnostic.NameHints;
import dev.vigil.assets.internal.parse.YamlValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A family of types that can stand in the same places. It is immutable, and compared by identity. */
public final class KindSpec<T> extends ValueSpec<T> {
    public final String name;
    public final String doc;

    public @Nullable String section;

    public @Nullable ValueSpec<? extends T> shorthand;

    public @Nullable Function<List<T>, T> fromList;

    public @Nullable T standIn;

    /** Whether its values are behaviors, which take the name that they are defined under, and own the nodes in them. */
    boolean holdsBehaviors;

    /** What every type of this kind takes. */
    public final List<TypeSpec.Option<T>> options = new ArrayList<>();

    private KindSpec(String name, String doc) {
        super(NameHints.withArticle(name));
        this.name = name;
        this.doc = doc;
    }

    public static <T> KindSpec<T> of(String name, String doc) {
        return new KindSpec<>(NameHints.require(name), doc);
    }

    public KindSpec<T> definedUnder(String section) {
        return copy(kind -> kind.section = NameHints.require(section));
    }

    public KindSpec<T> ofBehaviors() {
        return copy(kind -> kind.holdsBehaviors = true);
    }

    /** Reads a scalar that is no known name as this value, as when a number stands for a constant. */
    public KindSpec<T> orScalar(ValueSpec<? extends T> shorthand) {
        return copy(kind -> kind.shorthand = shorthand);
    }

    /** Reads a list of this kind as one thing, as a list of behaviors is a sequence. */
    public KindSpec<T> orList(Function<List<T>, T> join) {
        return copy(kind -> kind.fromList = join);
    }

    /** Takes the place of one that has an error, so that what contains it is still checked. It never runs. */
    public KindSpec<T> standIn(T harmless) {
        return copy(kind -> kind.standIn = harmless);
    }

    /** Gives every type of this kind an option. */
    public <A> KindSpec<T> option(String name, ValueSpec<A> value, String doc, BiFunction<T, A, T> apply) {
        return copy(kind -> kind.options.add(
                TypeSpec.Option.of(ParamSpec.of(name, value, doc).optional(), apply)));
    }

    private KindSpec<T> copy(Consumer<KindSpec<T>> change) {
        KindSpec<T> copy = new KindSpec<>(name, doc);
        copy.section = section;
        copy.shorthand = shorthand;
        copy.fromList = fromList;
        copy.standIn = standIn;
        copy.holdsBehaviors = holdsBehaviors;
        copy.options.addAll(options);
        change.accept(copy);
        return copy;
    }

    @Override
    public T read(YamlValue item, FileScope scope) {
        return new KindReader<>(this, scope, null).read(item);
    }

    @Override
    public Map<String, Object> schema(JsonSchema whole) {
        return whole.reference(this);
    }
}
