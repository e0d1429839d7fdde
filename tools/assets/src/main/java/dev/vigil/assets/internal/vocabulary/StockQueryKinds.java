package dev.vigil.assets.internal.vocabulary;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Key;
import dev.vigil.agent.PointKey;
import dev.vigil.assets.internal.diagnostic.NameHints;
import dev.vigil.assets.internal.parse.YamlValue;
import dev.vigil.assets.internal.type.FileScope;
import dev.vigil.assets.internal.type.JsonSchema;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.ValueSpec;
import dev.vigil.query.Query;
import dev.vigil.query.QueryContext;
import dev.vigil.query.QueryContexts;
import dev.vigil.query.QueryGenerator;
import dev.vigil.query.QueryGenerators;
import dev.vigil.query.QueryTest;
import java.util.Set;

/** The kinds of environment queries. */
public final class StockQueryKinds {
    public static final KindSpec<QueryContext> CONTEXT = KindSpec.<QueryContext>of(
                    "context", "Whom or where a query measures from. The name of an actor or point key is one.")
            .orScalar(ValueSpec.of("an actor or point key", JsonSchema::keyName, StockQueryKinds::keyContext));

    public static final KindSpec<QueryGenerator> GENERATOR = KindSpec.<QueryGenerator>of(
                    "generator",
                    "Makes the points or actors that a query chooses from. A list of generators gives the items of all.")
            .orList(parts -> QueryGenerators.joined(parts.toArray(new QueryGenerator[0])));

    public static final KindSpec<QueryTest> TEST = KindSpec.<QueryTest>of(
                    "test", "Measures each item of a query. Yes is 1 and no is 0.")
            .option("atLeast", StockValues.NUMBER, "Drops items with a lower value.", QueryTest::atLeast)
            .option(
                    "atMost",
                    StockValues.NUMBER,
                    "Drops items with a higher value. 0 turns a yes-or-no test round.",
                    QueryTest::atMost)
            .option(
                    "between",
                    NumberPair.VALUE,
                    "Drops items with a value outside these limits.",
                    (test, span) -> test.between(span.from(), span.to()))
            .option(
                    "forAny",
                    StockValues.BOOLEAN,
                    "An item has to pass for only one entry of the context.",
                    (test, on) -> on ? test.forAny() : test)
            .option(
                    "combine",
                    StockValues.oneOf(QueryTest.Combine.class),
                    "Which value over the context's entries is scored; min if left out.",
                    QueryTest::combine)
            .option(
                    "over",
                    NumberPair.VALUE,
                    "The values that count as 0 and 1; the lowest and highest found, if left out.",
                    (test, span) -> test.over(span.from(), span.to()))
            .option("curve", StockUtilityKinds.CURVE, "What a value from 0 to 1 is worth.", QueryTest::curved)
            // The query takes the weight, not the test: see WeightedTest.
            .option(
                    WeightedQueryTest.FIELD,
                    StockValues.NUMBER,
                    "Under `score`: the most that it earns, 1 if left out. A negative one prefers low values.",
                    (test, weight) -> test);

    public static final KindSpec<Query> QUERY = queries();

    private StockQueryKinds() {}

    private static KindSpec<Query> queries() {
        ValueSpec<Query> fallback =
                ValueSpec.of("a query", whole -> QUERY.schema(whole), (item, scope) -> QUERY.read(item, scope));
        return KindSpec.<Query>of("query", "Asks where to stand or whom to pick. The behavior `query` runs one.")
                .definedUnder("queries")
                .option(
                        "name",
                        StockValues.NAME,
                        "What explanations call it; the name that it is defined under, if left out.",
                        Query::named)
                .option(
                        "onGround",
                        StockValues.NOT_NEGATIVE,
                        "Moves each point, at most so far, to where the agent can stand.",
                        Query::onGround)
                .option(
                        "require",
                        WeightedQueryTest.filter(TEST).list(),
                        "Tests that an item must pass.",
                        Each.of(Query::require))
                .option(
                        "score",
                        WeightedQueryTest.scored(TEST).list(),
                        "Tests whose earnings add up to an item's score.",
                        Each.of((query, scored) -> query.score(scored.weight(), scored.test())))
                .option(
                        "nearBest",
                        StockValues.FRACTION,
                        "Picks at random among the best: 0.05 admits 95% of the best score.",
                        Query::nearBest)
                .option(
                        "orElse",
                        fallback.list(),
                        "Queries to try in turn if nothing is found.",
                        Each.of(Query::orElse))
                .option(
                        "claiming",
                        StockValues.NOT_NEGATIVE,
                        "Claims the choice, and keeps so far from the claims of others.",
                        Query::claiming);
    }

    /** A word that is no key may be a typo for a context. */
    private static QueryContext keyContext(YamlValue item, FileScope scope) {
        String word = scope.text(item, "a context");
        if (!scope.hasKey(word)) {
            Set<String> valid = scope.namesOf(CONTEXT);
            if (valid.contains(word)) {
                throw scope.report.error(item.at(), NameHints.quote(word) + " needs a value after its name");
            }
            valid.addAll(scope.keyNames());
            throw scope.report.error(
                    item.at(), "there is no key or context " + item.describe() + NameHints.hint(word, valid));
        }
        return contextOf(StockValues.PLACE_KEY.read(item, scope));
    }

    static QueryContext contextOf(Key place) {
        return place instanceof ActorKey actor ? QueryContexts.of(actor) : QueryContexts.of((PointKey) place);
    }
}
