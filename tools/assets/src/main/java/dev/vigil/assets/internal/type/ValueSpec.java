package dev.vigil.assets.internal.type;

import dev.vigil.assets.internal.diagnostic.Abandoned;
import dev.vigil.assets.internal.diagnostic.NameHints;
import dev.vigil.assets.internal.diagnostic.Typography;
import dev.vigil.assets.internal.parse.YamlValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What a parameter accepts: how it is read and checked, and how the schema and the reference describe it. */
public abstract class ValueSpec<T> {
    public interface Reader<T> {
        /** Throws {@link Abandoned} once a problem has been reported. */
        T read(YamlValue item, FileScope scope);
    }

    private final String description;

    ValueSpec(String description) {
        this.description = description;
    }

    public static <T> ValueSpec<T> of(
            String description, Function<JsonSchema, Map<String, Object>> schema, Reader<T> reader) {
        return new ValueSpec<T>(description) {
            @Override
            public T read(YamlValue item, FileScope scope) {
                return reader.read(item, scope);
            }

            @Override
            public Map<String, Object> schema(JsonSchema whole) {
                return schema.apply(whole);
            }
        };
    }

    public abstract T read(YamlValue item, FileScope scope);

    public abstract Map<String, Object> schema(JsonSchema whole);

    public final ValueSpec<List<T>> list() {
        return of(
                "a list, each " + description,
                whole -> JsonSchema.anyOf(JsonSchema.listOf(schema(whole)), schema(whole)),
                this::readList);
    }

    public final List<T> readList(YamlValue item, FileScope scope) {
        List<YamlValue> items = item instanceof YamlValue.Items list ? list.items() : Collections.singletonList(item);
        scope.report.charge(item.at(), items.size(), 0);
        List<T> values = new ArrayList<>();
        for (YamlValue each : items) {
            scope.attempt(() -> values.add(read(requireOneItem(each, item, scope), scope)));
        }
        YamlValue.Text comma = item instanceof YamlValue.Items list ? list.decimalComma() : null;
        if (comma != null && values.size() == items.size() && values.get(0) instanceof Double) {
            throw scope.report.error(
                    comma.at(),
                    comma.describe() + " could be one number with a decimal comma, or two: write "
                            + comma.text().replace(',', '.') + " for one, or "
                            + NameHints.quote(comma.text().replace(",", ", ")) + " for two");
        }
        if (values.size() < items.size()) {
            throw new Abandoned();
        }
        return Collections.unmodifiableList(values);
    }

    /** A name or a tag can be any text, so a list that YAML did not see as one would pass for a single item. */
    private static YamlValue requireOneItem(YamlValue item, YamlValue list, FileScope scope) {
        if (item instanceof YamlValue.Text text
                && (list instanceof YamlValue.Items
                        ? text.verbatim() && Typography.hasWideComma(text.text())
                        : Typography.isBulleted(text.text()))) {
            throw scope.expected(item, "a list", "");
        }
        return item;
    }

    public final <R> ValueSpec<R> map(Function<? super T, ? extends R> convert) {
        return of(description, this::schema, (item, scope) -> {
            T value = read(item, scope);
            return scope.<R>call(item.at(), () -> convert.apply(value));
        });
    }

    @Override
    public final String toString() {
        return description;
    }
}
