package dev.vigil.assets.internal.vocabulary;

import dev.vigil.assets.internal.parse.YamlValue;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.ValueSpec;
import dev.vigil.query.QueryTest;
import org.jspecify.annotations.Nullable;

/** A test of a query with the weight that a file writes beside it. */
record WeightedQueryTest(QueryTest test, double weight) {
    static final String FIELD = "weight";

    static ValueSpec<WeightedQueryTest> scored(KindSpec<QueryTest> tests) {
        return ValueSpec.of(tests.toString(), tests::schema, (item, scope) -> {
            QueryTest test = tests.read(item, scope);
            YamlValue.Field weight = weightOf(item);
            return new WeightedQueryTest(test, weight == null ? 1 : StockValues.NUMBER.read(weight.value(), scope));
        });
    }

    static ValueSpec<QueryTest> filter(KindSpec<QueryTest> tests) {
        return ValueSpec.of(tests.toString(), tests::schema, (item, scope) -> {
            YamlValue.Field weight = weightOf(item);
            if (weight != null) {
                scope.report.error(
                        weight.at(),
                        "a required test has no weight: move it to 'score', where its limits still drop items");
            }
            return tests.read(item, scope);
        });
    }

    private static YamlValue.@Nullable Field weightOf(YamlValue test) {
        return test instanceof YamlValue.Fields fields ? fields.byName().get(FIELD) : null;
    }
}
