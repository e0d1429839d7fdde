package dev.vigil.assets.internal.vocabulary;

import static dev.vigil.assets.internal.vocabulary.KernelVocabulary.PLACE;
import static dev.vigil.assets.internal.vocabulary.StockQueryKinds.CONTEXT;
import static dev.vigil.assets.internal.vocabulary.StockQueryKinds.GENERATOR;

import dev.vigil.agent.Attitude;
import dev.vigil.agent.Vec;
import dev.vigil.assets.internal.type.ParamSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeBuilder;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.query.ActorGenerator;
import dev.vigil.query.QueryContext;
import dev.vigil.query.QueryContexts;
import dev.vigil.query.QueryGenerators;

/** The contexts and generators of queries. */
final class GeneratorVocabulary {
    private static final ParamSpec<QueryContext> AROUND = ParamSpec.of(
                    "around", CONTEXT, "Its center; the querier if left out.")
            .orElse(QueryContexts.querier());
    private static final ParamSpec<Double> HALF_SIZE =
            ParamSpec.of("halfSize", StockValues.NOT_NEGATIVE, "How far it reaches to each side.");
    private static final ParamSpec<Double> SPACING =
            ParamSpec.of("spacing", StockValues.POSITIVE, "The distance between two points.");
    private static final ParamSpec<Double> RADIUS = ParamSpec.of("radius", StockValues.NOT_NEGATIVE, "The radius.");
    private static final ParamSpec<NumberPair> RADII =
            ParamSpec.of("radii", NumberPair.VALUE, "The inner and the outer radius.");
    private static final ParamSpec<Integer> POINTS =
            ParamSpec.of("points", StockValues.COUNT, "The points on each ring or arc.");
    private static final ParamSpec<Integer> RINGS =
            ParamSpec.of("rings", StockValues.COUNT, "How many rings, 2 or more.");
    private static final ParamSpec<Integer> ARCS = ParamSpec.of("arcs", StockValues.COUNT, "How many arcs.");
    private static final ParamSpec<Double> DEGREES =
            ParamSpec.of("degrees", StockValues.between(0, 360), "The full angle.");

    private GeneratorVocabulary() {}

    static void addTo(TypeTable registry) {
        contexts(registry);
        points(registry);
        narrowed(registry.type(GENERATOR, "actors", "Friends, neutrals and known hostiles within a radius.")
                        .from(RADIUS, AROUND, (radius, around) -> QueryGenerators.actors(around, radius)))
                .flag("evenIfUnknown", "Finds every hostile, where it truly is.", ActorGenerator::evenIfUnknown);
        narrowed(registry.type(GENERATOR, "known", "The actors that the agent perceives or remembers.")
                .is(QueryGenerators.known()));
        narrowed(registry.type(GENERATOR, "perceived", "The actors that the agent perceives now.")
                .is(QueryGenerators.perceived()));
    }

    private static void contexts(TypeTable registry) {
        registry.type(CONTEXT, "querier", "The agent that asks.").is(QueryContexts.querier());
        registry.type(CONTEXT, "hostiles", "The living hostiles that it knows of, where it believes them to be.")
                .is(QueryContexts.hostiles());
        registry.type(CONTEXT, "allies", "The other living friends in range.")
                .from(ParamSpec.of("range", StockValues.NOT_NEGATIVE, "The greatest distance."), QueryContexts::allies);
        registry.type(
                        CONTEXT,
                        "key",
                        "What a key holds, even if a context has the same name. The query fails while it is unset.")
                .from(PLACE, StockQueryKinds::contextOf);
    }

    private static void points(TypeTable registry) {
        registry.type(GENERATOR, "grid", "A square of points.")
                .from(
                        given -> QueryGenerators.grid(given.get(AROUND), given.get(HALF_SIZE), given.get(SPACING)),
                        HALF_SIZE,
                        SPACING,
                        AROUND);
        registry.type(GENERATOR, "ring", "Points on a circle.")
                .from(
                        given -> QueryGenerators.ring(given.get(AROUND), given.get(RADIUS), given.get(POINTS)),
                        RADIUS,
                        POINTS,
                        AROUND);
        registry.type(GENERATOR, "donut", "Points on several circles.")
                .from(
                        given -> QueryGenerators.donut(
                                given.get(AROUND),
                                given.get(RADII).from(),
                                given.get(RADII).to(),
                                given.get(RINGS),
                                given.get(POINTS)),
                        RADII,
                        RINGS,
                        POINTS,
                        AROUND);
        registry.type(GENERATOR, "cone", "Points on arcs, ahead of its center.")
                .from(
                        given -> QueryGenerators.cone(
                                given.get(AROUND),
                                given.get(RADIUS),
                                given.get(DEGREES),
                                given.get(ARCS),
                                given.get(POINTS)),
                        RADIUS,
                        DEGREES,
                        ARCS,
                        POINTS,
                        AROUND);
        registry.type(GENERATOR, "at", "The position of each entry of a context.")
                .from(ParamSpec.of("context", CONTEXT, "Whose position."), QueryGenerators::at);
        registry.type(GENERATOR, "points", "Fixed points.")
                .from(
                        ParamSpec.of("points", StockValues.POINT.list(), "The points."),
                        points -> QueryGenerators.points(points.toArray(new Vec[0])));
        registry.type(GENERATOR, "route", "The points of a patrol.")
                .from(
                        ParamSpec.of("route", PlaceVocabulary.ROUTE, "The route."),
                        route -> route instanceof PlaceVocabulary.FixedRoute fixed
                                ? QueryGenerators.points(fixed.route())
                                : QueryGenerators.points(Object.class, route));
    }

    private static TypeBuilder.Options<ActorGenerator> narrowed(TypeBuilder.Options<ActorGenerator> type) {
        return type.option(
                        "tagged", StockKinds.TAG, "Only those with this tag, or one below it.", ActorGenerator::tagged)
                .option(
                        "only",
                        StockValues.oneOf(Attitude.class),
                        "Only those to whom the agent has this attitude.",
                        ActorGenerator::only)
                .flag("evenIfDead", "Finds the dead as well as the living.", ActorGenerator::evenIfDead);
    }
}
