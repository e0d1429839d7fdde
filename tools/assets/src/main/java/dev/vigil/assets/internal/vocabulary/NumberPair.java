package dev.vigil.assets.internal.vocabulary;

import dev.vigil.assets.internal.parse.NumberHints;
import dev.vigil.assets.internal.parse.YamlValue;
import dev.vigil.assets.internal.type.JsonSchema;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.ValueSpec;
import java.util.List;

/** Two numbers that a file writes as {@code [from, to]}. What takes them checks their order. */
record NumberPair(double from, double to) {
    static final ValueSpec<NumberPair> VALUE =
            numbers(2, "two numbers, [a, b]").map(both -> new NumberPair(both.get(0), both.get(1)));

    /** A list of exactly so many numbers. */
    static ValueSpec<List<Double>> numbers(int count, String description) {
        return ValueSpec.of(
                description,
                whole -> JsonSchema.object(
                        "type",
                        "array",
                        "items",
                        StockValues.NUMBER.schema(whole),
                        "minItems",
                        count,
                        "maxItems",
                        count),
                (item, scope) -> {
                    if (!(item instanceof YamlValue.Items list)) {
                        throw scope.expected(item, description, "");
                    }
                    if (list.items().size() != count) {
                        throw scope.expected(
                                item, description, " of " + list.items().size() + NumberHints.ofList(list));
                    }
                    // The count is right, so no comma is a decimal one.
                    return StockValues.NUMBER.readList(new YamlValue.Items(list.at(), list.items(), null), scope);
                });
    }
}
