package dev.vigil.assets;

import java.util.List;

/** Two numbers that a file writes as {@code [from, to]}. What takes them checks their order. */
record Span(double from, double to) {
    static final Value<Span> VALUE = numbers(2, "two numbers, [a, b]").map(both -> new Span(both.get(0), both.get(1)));

    /** A list of exactly so many numbers. */
    static Value<List<Double>> numbers(int count, String description) {
        return Value.of(
                description,
                whole -> Schema.object(
                        "type", "array", "items", Values.NUMBER.schema(whole), "minItems", count, "maxItems", count),
                (item, scope) -> {
                    if (!(item instanceof Item.Items list)) {
                        throw scope.expected(item, description, "");
                    }
                    if (list.items().size() != count) {
                        throw scope.expected(
                                item, description, " of " + list.items().size());
                    }
                    return Values.NUMBER.readList(item, scope);
                });
    }
}
