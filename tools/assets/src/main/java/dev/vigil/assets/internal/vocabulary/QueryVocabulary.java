package dev.vigil.assets.internal.vocabulary;

import static dev.vigil.assets.internal.vocabulary.StockQueryKinds.CONTEXT;
import static dev.vigil.assets.internal.vocabulary.StockQueryKinds.GENERATOR;
import static dev.vigil.assets.internal.vocabulary.StockQueryKinds.QUERY;
import static dev.vigil.assets.internal.vocabulary.StockQueryKinds.TEST;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Key;
import dev.vigil.agent.PointKey;
import dev.vigil.assets.internal.type.Arguments;
import dev.vigil.assets.internal.type.ParamSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.query.Query;
import dev.vigil.query.QueryContext;
import dev.vigil.query.QueryContexts;
import dev.vigil.query.QueryGenerator;
import dev.vigil.query.QueryTask;
import dev.vigil.query.QueryTests;
import dev.vigil.query.StockQueries;

/** The tests, the stock queries and the behavior that asks. */
final class QueryVocabulary {
    private static final ParamSpec<QueryContext> FROM =
            ParamSpec.of("from", CONTEXT, "Whom or where it measures from.");
    private static final ParamSpec<QueryContext> START = ParamSpec.of(
                    "from", CONTEXT, "Where the walk starts; the querier if left out.")
            .orElse(QueryContexts.querier());
    private static final ParamSpec<QueryContext> TOWARD = ParamSpec.of(
                    "toward", CONTEXT, "Measures from the line to this, in place of the facing.")
            .optional();
    private static final ParamSpec<NumberPair> HEIGHTS = ParamSpec.of(
                    "heights",
                    NumberPair.VALUE,
                    "In 3D, the heights of the eye and of the item; the world's eye height if left out.")
            .optional();

    private static final ParamSpec<QueryGenerator> ITEMS = ParamSpec.of("items", GENERATOR, "What it chooses from.");
    private static final ParamSpec<QueryContext> THREAT = ParamSpec.of("threat", CONTEXT, "Whom to hide from.");
    private static final ParamSpec<QueryContext> TARGET = ParamSpec.of("target", CONTEXT, "Whom to fire at.");
    private static final ParamSpec<Double> WITHIN = ParamSpec.of("within", StockValues.POSITIVE, "How far to look.");
    private static final ParamSpec<Double> SPACING = ParamSpec.of(
                    "spacing",
                    StockValues.POSITIVE,
                    "The distance between the points tried; a tenth of `within` if left out.")
            .optional();
    private static final ParamSpec<NumberPair> RANGE =
            ParamSpec.of("range", NumberPair.VALUE, "The least and the greatest distance from the target.");

    private static final ParamSpec<Query> ASKED = ParamSpec.of("query", QUERY, "The query.");
    private static final ParamSpec<Key> INTO =
            ParamSpec.of("into", StockValues.PLACE_KEY, "The key that gets the choice.");
    private static final ParamSpec<Double> STICKY = ParamSpec.of(
                    "sticky",
                    StockValues.FRACTION,
                    "Keeps what the key holds while it is nearly the best: with 0.3 it needs 70% of the best score.")
            .optional();
    private static final ParamSpec<Boolean> KEEP =
            StockValues.flag("keepOnFailure", "Leaves the key as it is when nothing is found.");
    private static final ParamSpec<Boolean> AT_ONCE = StockValues.flag("atOnce", "Goes round the world's budget.");
    private static final ParamSpec<Double> EVERY = ParamSpec.of(
                    "every",
                    StockValues.NOT_NEGATIVE,
                    "Makes it a service, which never ends and asks again after so many seconds.")
            .optional();
    private static final ParamSpec<Double> JITTER = ParamSpec.of(
                    "jitter",
                    StockValues.NOT_NEGATIVE,
                    "Makes each interval longer or shorter by up to so many seconds.")
            .optional();
    private static final ParamSpec<Behavior<Object>> THEN = ParamSpec.of(
                    "then", StockKinds.BEHAVIOR, "Runs if something was found. A claim lasts until it ends.")
            .optional();

    private QueryVocabulary() {}

    static void addTo(TypeTable registry) {
        tests(registry);
        queries(registry);
        registry.type(
                        StockKinds.BEHAVIOR,
                        "query",
                        "Writes a query's choice to a key and succeeds, or clears the key and fails.")
                .from(QueryVocabulary::ask, ASKED, INTO, STICKY, KEEP, AT_ONCE, EVERY, JITTER, THEN);
    }

    private static void tests(TypeTable registry) {
        registry.type(TEST, "distanceTo", "The distance in a straight line.").from(FROM, QueryTests::distanceTo);
        registry.type(TEST, "dot", "How far the item is in front of someone: 1 ahead, 0 beside and -1 behind.")
                .from(
                        given -> given.has(TOWARD)
                                ? QueryTests.dot(given.get(FROM), given.get(TOWARD))
                                : QueryTests.dot(given.get(FROM)),
                        FROM,
                        TOWARD);
        registry.type(TEST, "visibleFrom", "Yes if nothing blocks the line.")
                .from(
                        given -> given.has(HEIGHTS)
                                ? QueryTests.visibleFrom(
                                        given.get(FROM),
                                        given.get(HEIGHTS).from(),
                                        given.get(HEIGHTS).to())
                                : QueryTests.visibleFrom(given.get(FROM)),
                        FROM,
                        HEIGHTS);
        registry.type(TEST, "hiddenFrom", "Yes if the querier's whole width would be hidden there.")
                .from(
                        given -> given.has(HEIGHTS)
                                ? QueryTests.hiddenFrom(
                                        given.get(FROM),
                                        given.get(HEIGHTS).from(),
                                        given.get(HEIGHTS).to())
                                : QueryTests.hiddenFrom(given.get(FROM)),
                        FROM,
                        HEIGHTS);
        registry.type(TEST, "pathExists", "Yes if the item can be walked to.").from(START, QueryTests::pathExists);
        registry.type(
                        TEST,
                        "pathLength",
                        "The length of the walk, which is costly. Give it a limit to drop what cannot be reached.")
                .from(START, QueryTests::pathLength);
        registry.type(TEST, "hasTag", "Yes for an actor with a tag, or one below it.")
                .from(ParamSpec.of("tag", StockKinds.TAG, "The tag."), QueryTests::tagged);
        registry.type(TEST, "random", "A random number from 0 to 1.").is(QueryTests.random());
    }

    private static void queries(TypeTable registry) {
        registry.type(QUERY, "generate", "A query of your own. Add `require` and `score`.")
                .from(given -> Query.of(given.definedAs("query"), given.get(ITEMS)), ITEMS);
        registry.type(QUERY, "cover", "A near, reachable spot that is hidden from every threat.")
                .from(
                        given -> named(
                                given,
                                given.has(SPACING)
                                        ? StockQueries.cover(given.get(THREAT), given.get(WITHIN), given.get(SPACING))
                                        : StockQueries.cover(given.get(THREAT), given.get(WITHIN))),
                        THREAT,
                        WITHIN,
                        SPACING);
        registry.type(QUERY, "firingPosition", "The nearest reachable spot with a clear line to a target.")
                .from(
                        given -> named(
                                given,
                                StockQueries.firingPosition(
                                        given.get(TARGET),
                                        given.get(RANGE).from(),
                                        given.get(RANGE).to())),
                        TARGET,
                        RANGE);
        registry.type(QUERY, "flank", "A firing position at least 60 degrees off the target's facing.")
                .from(
                        given -> named(
                                given,
                                StockQueries.flank(
                                        given.get(TARGET),
                                        given.get(RANGE).from(),
                                        given.get(RANGE).to())),
                        TARGET,
                        RANGE);
        registry.type(QUERY, "hiddenPatrolPoint", "The nearest of some points that someone cannot see.")
                .from(
                        given -> named(given, StockQueries.hiddenPatrolPoint(given.get(ITEMS), given.get(FROM))),
                        ITEMS,
                        FROM);
        registry.type(QUERY, "like", "A defined query with more tests or settings.")
                .from(given -> named(given, given.get(ASKED)), ASKED);
    }

    private static Query named(Arguments given, Query query) {
        return query.named(given.definedAs(query.name()));
    }

    private static Behavior<Object> ask(Arguments given) {
        if (given.has(EVERY) && given.has(THEN)) {
            throw given.refuse(THEN, "a query with 'every' never ends, so it has no 'then': run it as a service");
        }
        if (given.has(JITTER) && !given.isWritten(EVERY)) {
            throw given.refuse(JITTER, "'jitter' needs 'every'");
        }
        QueryTask task = given.get(INTO) instanceof ActorKey actor
                ? given.get(ASKED).into(actor)
                : given.get(ASKED).into((PointKey) given.get(INTO));
        task = given.has(STICKY) ? task.sticky(given.get(STICKY)) : task;
        task = given.get(KEEP) ? task.keepOnFailure() : task;
        task = given.get(AT_ONCE) ? task.atOnce() : task;
        if (given.has(EVERY)) {
            return given.has(JITTER) ? task.every(given.get(EVERY), given.get(JITTER)) : task.every(given.get(EVERY));
        }
        return given.has(THEN) ? task.then(given.get(THEN)) : task;
    }
}
