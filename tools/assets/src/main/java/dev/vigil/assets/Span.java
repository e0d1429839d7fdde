package dev.vigil.assets;

import java.util.List;

/** Two numbers that a file writes as {@code [from, to]}. What takes them checks their order. */
record Span(double from, double to) {
    static final ValueType<Span> VALUE =
            numbers(2, "two numbers, [a, b]").map(both -> new Span(both.get(0), both.get(1)));

    /** A list of exactly so many numbers. */
    static ValueType<List<Double>> numbers(int count, String description) {
        return ValueType.of(
                description,
                whole -> Schema.object(
                        "type",
                        "array",
                        "items",
                        ValueTypes.NUMBER.schema(whole),
                        "minItems",
                        count,
                        "maxItems",
                        count),
                (item, scope) -> {
                    if (!(item instanceof Item.Items list)) {
                        throw scope.expected(item, description, "");
                    }
                    if (list.items().size() != count) {
                        throw scope.expected(
                                item, description, " of " + list.items().size() + NumberHints.ofList(list));
                    }
                    // The count is right, so no comma is a decimal one.
                    return ValueTypes.NUMBER.readList(new Item.Items(list.at(), list.items(), null), scope);
                });
    }
}
