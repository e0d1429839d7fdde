package dev.vigil.assets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * What a parameter accepts: how it is read and checked, and how the schema and the reference describe it. {@link ValueTypes}
 * has the plain ones, and each {@link Kind} is one.
 */
public abstract class ValueType<T> {
    interface Reader<T> {
        /** Throws {@link Abandoned} once a problem has been reported. */
        T read(Item item, Scope scope);
    }

    private final String description;

    ValueType(String description) {
        this.description = description;
    }

    static <T> ValueType<T> of(String description, Function<Schema, Map<String, Object>> schema, Reader<T> reader) {
        return new ValueType<T>(description) {
            @Override
            T read(Item item, Scope scope) {
                return reader.read(item, scope);
            }

            @Override
            Map<String, Object> schema(Schema whole) {
                return schema.apply(whole);
            }
        };
    }

    abstract T read(Item item, Scope scope);

    abstract Map<String, Object> schema(Schema whole);

    /** A list of these. A single one may be written without the list. */
    public final ValueType<List<T>> list() {
        return of(
                "a list, each " + description,
                whole -> Schema.anyOf(Schema.listOf(schema(whole)), schema(whole)),
                this::readList);
    }

    final List<T> readList(Item item, Scope scope) {
        List<Item> items = item instanceof Item.Items list ? list.items() : Collections.singletonList(item);
        scope.report.charge(item.at(), items.size(), 0);
        List<T> values = new ArrayList<>();
        for (Item each : items) {
            scope.attempt(() -> values.add(read(requireOneItem(each, item, scope), scope)));
        }
        Item.Text comma = item instanceof Item.Items list ? list.decimalComma() : null;
        if (comma != null && values.size() == items.size() && values.get(0) instanceof Double) {
            throw scope.report.error(
                    comma.at(),
                    comma.describe() + " could be one number with a decimal comma, or two: write "
                            + comma.text().replace(',', '.') + " for one, or "
                            + Names.quote(comma.text().replace(",", ", ")) + " for two");
        }
        if (values.size() < items.size()) {
            throw new Abandoned();
        }
        return Collections.unmodifiableList(values);
    }

    /** A name or a tag can be any text, so a list that YAML did not see as one would pass for a single item. */
    private static Item requireOneItem(Item item, Item list, Scope scope) {
        if (item instanceof Item.Text text
                && (list instanceof Item.Items
                        ? text.verbatim() && Typography.hasWideComma(text.text())
                        : Typography.isBulleted(text.text()))) {
            throw scope.expected(item, "a list", "");
        }
        return item;
    }

    /** The same, converted. An {@link IllegalArgumentException} from the function becomes an error at the value. */
    public final <R> ValueType<R> map(Function<? super T, ? extends R> convert) {
        return of(description, this::schema, (item, scope) -> {
            T value = read(item, scope);
            return scope.<R>call(item.at(), () -> convert.apply(value));
        });
    }

    /** Completes "expected ...". */
    @Override
    public final String toString() {
        return description;
    }
}
