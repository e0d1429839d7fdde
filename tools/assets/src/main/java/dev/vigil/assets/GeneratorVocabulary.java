package dev.vigil.assets;

import static dev.vigil.assets.KernelVocabulary.PLACE;
import static dev.vigil.assets.QueryKinds.CONTEXT;
import static dev.vigil.assets.QueryKinds.GENERATOR;

import dev.vigil.agent.Attitude;
import dev.vigil.agent.Vec;
import dev.vigil.query.ActorGenerator;
import dev.vigil.query.QueryContext;
import dev.vigil.query.QueryContexts;
import dev.vigil.query.QueryGenerators;

/** The contexts and generators of queries. */
final class GeneratorVocabulary {
    private static final Param<QueryContext> AROUND =
            Param.of("around", CONTEXT, "Its center; the querier if left out.").orElse(QueryContexts.querier());
    private static final Param<Double> HALF_SIZE =
            Param.of("halfSize", ValueTypes.NOT_NEGATIVE, "How far it reaches to each side.");
    private static final Param<Double> SPACING =
            Param.of("spacing", ValueTypes.POSITIVE, "The distance between two points.");
    private static final Param<Double> RADIUS = Param.of("radius", ValueTypes.NOT_NEGATIVE, "The radius.");
    private static final Param<Span> RADII = Param.of("radii", Span.VALUE, "The inner and the outer radius.");
    private static final Param<Integer> POINTS =
            Param.of("points", ValueTypes.COUNT, "The points on each ring or arc.");
    private static final Param<Integer> RINGS = Param.of("rings", ValueTypes.COUNT, "How many rings, 2 or more.");
    private static final Param<Integer> ARCS = Param.of("arcs", ValueTypes.COUNT, "How many arcs.");
    private static final Param<Double> DEGREES = Param.of("degrees", ValueTypes.between(0, 360), "The full angle.");

    private GeneratorVocabulary() {}

    static void addTo(Registry<?> registry) {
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

    private static void contexts(Registry<?> registry) {
        registry.type(CONTEXT, "querier", "The agent that asks.").is(QueryContexts.querier());
        registry.type(CONTEXT, "hostiles", "The living hostiles that it knows of, where it believes them to be.")
                .is(QueryContexts.hostiles());
        registry.type(CONTEXT, "allies", "The other living friends in range.")
                .from(Param.of("range", ValueTypes.NOT_NEGATIVE, "The greatest distance."), QueryContexts::allies);
        registry.type(
                        CONTEXT,
                        "key",
                        "What a key holds, even if a context has the same name. The query fails while it is unset.")
                .from(PLACE, QueryKinds::contextOf);
    }

    private static void points(Registry<?> registry) {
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
                .from(Param.of("context", CONTEXT, "Whose position."), QueryGenerators::at);
        registry.type(GENERATOR, "points", "Fixed points.")
                .from(
                        Param.of("points", ValueTypes.POINT.list(), "The points."),
                        points -> QueryGenerators.points(points.toArray(new Vec[0])));
        registry.type(GENERATOR, "route", "The points of a patrol.")
                .from(
                        Param.of("route", PlaceVocabulary.ROUTE, "The route."),
                        route -> route instanceof PlaceVocabulary.FixedRoute fixed
                                ? QueryGenerators.points(fixed.route())
                                : QueryGenerators.points(Object.class, route));
    }

    private static Declaration.Options<ActorGenerator> narrowed(Declaration.Options<ActorGenerator> type) {
        return type.option("tagged", Kinds.TAG, "Only those with this tag, or one below it.", ActorGenerator::tagged)
                .option(
                        "only",
                        ValueTypes.oneOf(Attitude.class),
                        "Only those to whom the agent has this attitude.",
                        ActorGenerator::only)
                .flag("evenIfDead", "Finds the dead as well as the living.", ActorGenerator::evenIfDead);
    }
}
