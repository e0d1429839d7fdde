package dev.vigil.query;

import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.movement.Route;
import dev.vigil.query.internal.stock.PatternGenerator;
import dev.vigil.query.internal.stock.RouteGenerator;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The stock {@link QueryGenerator}s. Lengths are in the game's units. A pattern lies on the ground plane at the height
 * of its center, and is repeated for each entry of the context. One of more than 10,000 items is refused.
 */
public final class QueryGenerators {
    private QueryGenerators() {}

    /** A square of points, row by row, that reaches at most {@code halfSize} to each side of its center. */
    public static QueryGenerator grid(QueryContext center, double halfSize, double spacing) {
        Require.notNegative("the half size of a grid", halfSize);
        // The slack keeps the last row of a size such as 0.3 with a spacing of 0.1.
        double side = Math.floor(2 * halfSize / Require.positive("the spacing of a grid", spacing) + 1e-9) + 1;
        double middle = (side - 1) / 2;
        return new PatternGenerator(
                "grid",
                center,
                side * side,
                false,
                (i, out) -> out.set((i % side - middle) * spacing, (Math.floor(i / side) - middle) * spacing));
    }

    /** Points spread evenly on a circle, the first toward +X. */
    public static QueryGenerator ring(QueryContext center, double radius, int points) {
        Require.positive("the radius of a ring", radius);
        Require.atLeast("the points of a ring", points, 1);
        return new PatternGenerator("ring", center, points, false, (i, out) -> polar(radius, 360.0 * i / points, out));
    }

    /** Two or more rings from an inner to an outer radius, inner first. Every other one is turned by half a step. */
    public static QueryGenerator donut(QueryContext center, double inner, double outer, int rings, int pointsPerRing) {
        Require.between(
                "the inner radius of a donut", inner, 0, Require.positive("the outer radius of a donut", outer));
        Require.atLeast("the rings of a donut", rings, 2);
        Require.atLeast("the points of a ring", pointsPerRing, 1);
        return new PatternGenerator("donut", center, (double) rings * pointsPerRing, false, (i, out) -> {
            int ring = i / pointsPerRing;
            double steps = i % pointsPerRing + 0.5 * (ring % 2);
            polar(inner + (outer - inner) * ring / (rings - 1), 360 * steps / pointsPerRing, out);
        });
    }

    /**
     * Evenly spaced arcs about the facing of the apex, nearest first, the last at {@code range}.
     *
     * @param degrees the <b>full</b> angle, from 0 to 360
     */
    public static QueryGenerator cone(QueryContext apex, double range, double degrees, int arcs, int pointsPerArc) {
        Require.positive("the range of a cone", range);
        Require.between("the degrees of a cone", degrees, 0, 360);
        Require.atLeast("the arcs of a cone", arcs, 1);
        Require.atLeast("the points of an arc", pointsPerArc, 1);
        // The ends of a full circle are one point.
        double step = degrees / (degrees == 360 ? pointsPerArc : Math.max(1, pointsPerArc - 1));
        return new PatternGenerator("cone", apex, (double) arcs * pointsPerArc, true, (i, out) -> {
            int arc = i / pointsPerArc + 1;
            polar(range * arc / arcs, (i % pointsPerArc - (pointsPerArc - 1) / 2.0) * step, out);
        });
    }

    private static void polar(double radius, double degrees, Vec out) {
        double angle = degrees * (Math.PI / 180);
        out.set(radius * snapped(StrictMath.cos(angle)), radius * snapped(StrictMath.sin(angle)));
    }

    /** Puts the points at right angles exactly on their axes. */
    private static double snapped(double value) {
        return Math.abs(value) < 1e-15 ? 0 : value;
    }

    /** The position of each entry of a context, such as where the querier stands already. */
    public static QueryGenerator at(QueryContext context) {
        return new PatternGenerator("at", context, 1, false, (i, out) -> out.set(0, 0));
    }

    /** Copies of fixed points. */
    public static QueryGenerator points(Vec... points) {
        return points(Route.loop(points));
    }

    /** The points of a patrol. */
    public static QueryGenerator points(Route route) {
        Vec[] points = new Vec[Require.notNull("route", route).size()];
        Arrays.setAll(points, i -> route.point(i, new Vec()));
        return new RouteGenerator<>(Object.class, pawn -> route, points.length, points);
    }

    /** The points of the pawn's own patrol; none if that is null. It should be a route that the pawn keeps. */
    public static <P> QueryGenerator points(Class<P> pawns, Function<? super P, @Nullable Route> route) {
        return new RouteGenerator<>(pawns, route, 0, route);
    }

    /** The actors within a radius: friends and neutrals where they are, then hostiles where the agent believes them to be. */
    public static ActorGenerator actors(QueryContext center, double radius) {
        return new ActorGenerator(
                center, Require.notNegative("the radius for actors", radius), ActorGenerator.Source.NEARBY);
    }

    /** The actors that the agent perceives or remembers. */
    public static ActorGenerator known() {
        return new ActorGenerator(QueryContexts.querier(), Double.POSITIVE_INFINITY, ActorGenerator.Source.KNOWN);
    }

    /** The actors that the agent perceives now. */
    public static ActorGenerator perceived() {
        return new ActorGenerator(QueryContexts.querier(), Double.POSITIVE_INFINITY, ActorGenerator.Source.PERCEIVED);
    }

    /** The items of one or more generators, in order. An actor that several give counts once. */
    public static QueryGenerator joined(QueryGenerator... parts) {
        Require.atLeast("the number of joined generators", parts.length, 1);
        for (QueryGenerator part : parts) {
            Require.notNull("a joined generator", part);
        }
        return new Joined(parts.clone());
    }

    /** The items of several generators, in their order. */
    private static final class Joined extends QueryGenerator {
        private final QueryGenerator[] parts;

        Joined(QueryGenerator[] parts) {
            super(
                    "joined",
                    QueryContexts.querier(),
                    Arrays.stream(parts).mapToDouble(part -> part.count).sum());
            this.parts = parts;
        }

        @Override
        protected void declare(QueryNeeds needs) {
            for (QueryGenerator part : parts) {
                part.declareAll(needs);
            }
        }

        @Override
        protected boolean givesActors() {
            for (QueryGenerator part : parts) {
                if (!part.givesActors()) {
                    return false;
                }
            }
            return true;
        }

        @Override
        protected void generate(Querier querier, Anchor around, QueryItems out) {
            for (QueryGenerator part : parts) {
                part.generateAll(querier, out);
            }
        }

        @Override
        Object settings() {
            return Arrays.stream(parts).map(QueryGenerator::settings).toArray();
        }
    }
}
