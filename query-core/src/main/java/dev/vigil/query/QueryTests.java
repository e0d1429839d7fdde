package dev.vigil.query;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.query.internal.stock.DistanceMeasure;
import dev.vigil.query.internal.stock.DotMeasure;
import dev.vigil.query.internal.stock.PathMeasure;
import dev.vigil.query.internal.stock.RandomMeasure;
import dev.vigil.query.internal.stock.SightMeasure;
import dev.vigil.query.internal.stock.TagMeasure;

/** The stock {@link QueryTest}s. Lengths are in the game's units. */
public final class QueryTests {
    private QueryTests() {}

    /** The distance in a straight line. */
    public static QueryTest distanceTo(QueryContext context) {
        return new DistanceMeasure(context);
    }

    /** Yes if nothing lies between the entry and the item, both raised by {@link Queries#eyeHeight}. */
    public static QueryTest visibleFrom(QueryContext context) {
        return new SightMeasure(context, false, Double.NaN, Double.NaN);
    }

    /** The same with the entry and the item raised by these heights, which 2D ignores. */
    public static QueryTest visibleFrom(QueryContext context, double eyeHeight, double itemHeight) {
        return sight(context, false, eyeHeight, itemHeight);
    }

    /**
     * Yes if something lies between the entry and the item, both raised by {@link Queries#eyeHeight}. At a point, it
     * must also hide both sides of the querier's {@linkplain Querier#radius body}.
     */
    public static QueryTest hiddenFrom(QueryContext context) {
        return new SightMeasure(context, true, Double.NaN, Double.NaN);
    }

    /** The same with the entry and the item raised by these heights, as for crouching. 2D ignores them. */
    public static QueryTest hiddenFrom(QueryContext context, double eyeHeight, double itemHeight) {
        return sight(context, true, eyeHeight, itemHeight);
    }

    private static QueryTest sight(QueryContext context, boolean hidden, double eyeHeight, double itemHeight) {
        return new SightMeasure(
                context, hidden, Require.finite("eyeHeight", eyeHeight), Require.finite("itemHeight", itemHeight));
    }

    /** The cosine, on the ground, from the entry's facing to the item: 1 ahead, 0 beside or at it, and -1 behind. */
    public static QueryTest dot(QueryContext context) {
        return new DotMeasure(context, null);
    }

    /** The same with the entry looking at the first entry of {@code toward}. */
    public static QueryTest dot(QueryContext from, QueryContext toward) {
        return new DotMeasure(from, Require.notNull("toward", toward));
    }

    /** Yes if a body of the querier's radius can walk from the entry to the item. */
    public static QueryTest pathExists(QueryContext from) {
        return new PathMeasure(from, false);
    }

    /** The length of that walk; no value if there is no way. It runs a search for each item. */
    public static QueryTest pathLength(QueryContext from) {
        return new PathMeasure(from, true);
    }

    /** Yes if the item is an actor that has this tag, or one below it. */
    public static QueryTest tagged(GameTag tag) {
        return new TagMeasure(tag);
    }

    /** From 0 inclusive to 1 exclusive; see {@link Querier#roll}. */
    public static QueryTest random() {
        return new RandomMeasure();
    }
}
