package dev.vigil.query;

import dev.vigil.agent.internal.util.Require;
import dev.vigil.query.internal.stock.NearnessMeasure;

/**
 * Queries that most games want. Lengths are in the game's units. Each is an ordinary {@link Query}, to which tests,
 * claims and fallbacks can be added.
 */
public final class StockQueries {
    private static final QueryContext QUERIER = QueryContexts.querier();

    private StockQueries() {}

    /** {@link #cover(QueryContext, double, double)} with a spacing of a tenth of the range, which makes 441 points. */
    public static Query cover(QueryContext threat, double range) {
        return cover(threat, range, Require.positive("the range of cover", range) / 10);
    }

    /**
     * A reachable spot within range that hides the querier from every entry of {@code threat}. It prefers one that is
     * near in a straight line and, a quarter as much, far from the threat. Scores run up to 1.25.
     */
    public static Query cover(QueryContext threat, double range, double spacing) {
        double steps = Math.floor(
                Require.positive("the range of cover", range) / Require.positive("the spacing of cover", spacing)
                        + 1e-9);
        return Query.of("cover", QueryGenerators.grid(QUERIER, steps * spacing, spacing))
                .onGround(spacing / 2)
                .require(QueryTests.hiddenFrom(threat))
                .require(QueryTests.pathExists(QUERIER))
                .score(-1, QueryTests.distanceTo(QUERIER).atMost(range).over(0, range))
                .score(0.25, QueryTests.distanceTo(threat).over(0, 3 * range));
    }

    /**
     * A {@linkplain #firingPosition firing position} at least 60 degrees off the target's facing. It prefers one that is
     * near the querier and, a quarter as much, beside or behind the target. Scores run up to 1.25.
     */
    public static Query flank(QueryContext target, double near, double far) {
        return firingPosition(target, near, far)
                .named("flank")
                .score(-0.25, QueryTests.dot(target).atMost(0.5).over(0, 0.5));
    }

    /**
     * The nearest reachable spot that has a clear line to the target, from {@code near} to {@code far} away from it. Where
     * the querier stands counts, along with 96 points around the target. Scores run up to 1.
     */
    public static Query firingPosition(QueryContext target, double near, double far) {
        Require.between("the near distance", near, 0, Require.positive("the far distance", far));
        if (near == far) {
            throw new IllegalArgumentException("the near distance must be less than the far one, but both are " + far);
        }
        double inset = (far - near) / 8;
        QueryGenerator around = QueryGenerators.donut(target, near + inset, far - inset, 4, 24);
        return Query.of("firing position", QueryGenerators.joined(QueryGenerators.at(QUERIER), around))
                .onGround(inset)
                .require(QueryTests.distanceTo(target).between(near, far))
                .require(QueryTests.visibleFrom(target))
                .require(QueryTests.pathExists(QUERIER))
                .score(1, new NearnessMeasure(far).over(0, 1));
    }

    /** The nearest of some points, such as {@link QueryGenerators#points(Route)}, that the target cannot see. Scores run up to 1. */
    public static Query hiddenPatrolPoint(QueryGenerator points, QueryContext target) {
        return Query.of("hidden patrol point", points)
                .require(QueryTests.hiddenFrom(target))
                .score(-1, QueryTests.distanceTo(QUERIER));
    }
}
