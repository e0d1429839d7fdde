package dev.vigil.query;

import dev.vigil.agent.internal.util.Require;
import dev.vigil.query.internal.plan.TestRule;
import dev.vigil.query.internal.plan.TestSettings;
import dev.vigil.utility.Curve;

/**
 * Measures each item of a query against each entry of a context. {@link Query#require} makes a filter of it, and {@link
 * Query#score} a score. The stock ones are in {@link QueryTests}. One object serves every agent, so its fields must not
 * change. Each setting returns a copy.
 */
public abstract class QueryTest {
    /** The cost of a little arithmetic, and the unit of {@link Queries#budget}. */
    public static final int CHEAP = 1;

    /** The cost of casting a ray. */
    public static final int RAY = 8;

    /** The cost of asking about a path, before the search's own work. */
    public static final int PATH = 32;

    /** How the values for the entries of a context become one value to score. */
    public enum Combine {
        MIN,
        MAX,
        MEAN
    }

    private static final class Adjusted extends QueryTest {
        Adjusted(QueryTest original, TestSettings settings) {
            super(original, settings);
        }

        @Override
        protected double measure(Querier querier, QueryItem item, Anchor anchor) {
            return original.measure(querier, item, anchor);
        }
    }

    private final String name;
    private final QueryContext context;
    private final int cost;
    final TestSettings settings;
    /** The object whose code runs. */
    final QueryTest original;

    /**
     * Makes a test.
     *
     * @param name shown for the items that it drops; leave out numbers that may be tuned, since snapshots compare it
     * @param cost the work of one call of {@link #measure}, at least 1: cheaper filters run first
     */
    protected QueryTest(String name, QueryContext context, int cost) {
        this.name = Require.name("a test's name", name);
        this.context = Require.notNull("the context of " + name, context);
        this.cost = Require.atLeast("the cost of " + name, cost, 1);
        settings = new TestSettings(
                Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, false, Combine.MIN, Double.NaN, Double.NaN, null);
        original = this;
    }

    private QueryTest(QueryTest original, TestSettings settings) {
        name = original.name;
        context = original.context;
        cost = original.cost;
        this.settings = settings;
        this.original = original;
    }

    public final String name() {
        return name;
    }

    /** Names what it needs beyond its context, so that a mistake shows before it runs. */
    protected void declare(QueryNeeds needs) {}

    /** Whether its values are 1 for yes and 0 for no. Such a test needs no limits to filter, and then keeps the yeses. */
    protected boolean isYesOrNo() {
        return false;
    }

    /**
     * Measures an item against one entry of the context. It must change nothing.
     *
     * @return a number in any unit, or NaN for none, which fails a filter and earns nothing
     */
    protected abstract double measure(Querier querier, QueryItem item, Anchor anchor);

    /** Drops items whose value is lower. */
    public final QueryTest atLeast(double min) {
        return between(min, settings.max());
    }

    /** Drops items whose value is higher. With 0, it turns a yes-or-no test round. */
    public final QueryTest atMost(double max) {
        return between(settings.min(), max);
    }

    /** Drops items whose value lies outside two inclusive limits, by more than rounding. */
    public final QueryTest between(double min, double max) {
        if (!(min <= max)) {
            throw new IllegalArgumentException(
                    "no value of '" + name + "' can be at least " + min + " and at most " + max);
        }
        TestSettings s = settings;
        return new Adjusted(original, new TestSettings(min, max, s.any(), s.combine(), s.low(), s.high(), s.curve()));
    }

    /** Keeps an item that passes for any entry of the context. By default it must pass for all. */
    public final QueryTest forAny() {
        TestSettings s = settings;
        return new Adjusted(
                original, new TestSettings(s.min(), s.max(), true, s.combine(), s.low(), s.high(), s.curve()));
    }

    /** Sets which value is scored when the context has several entries; by default the lowest. */
    public final QueryTest combine(Combine combine) {
        TestSettings s = settings;
        return new Adjusted(
                original,
                new TestSettings(
                        s.min(), s.max(), s.any(), Require.notNull("combine", combine), s.low(), s.high(), s.curve()));
    }

    /** Sets the values that count as 0 and 1 in a score. By default they are the lowest and highest among the survivors, or no and yes. */
    public final QueryTest over(double low, double high) {
        if (!(low < high && Double.isFinite(high - low))) {
            throw new IllegalArgumentException("the bounds of '" + name + "' must be finite and rise, but are " + low
                    + " and " + high + ": to prefer low values, use a negative weight");
        }
        TestSettings s = settings;
        return new Adjusted(original, new TestSettings(s.min(), s.max(), s.any(), s.combine(), low, high, s.curve()));
    }

    /** Sets the curve that a normalised value goes through before it is weighted. */
    public final QueryTest curved(Curve curve) {
        TestSettings s = settings;
        return new Adjusted(
                original,
                new TestSettings(
                        s.min(), s.max(), s.any(), s.combine(), s.low(), s.high(), Require.notNull("curve", curve)));
    }

    @Override
    public final String toString() {
        return name;
    }

    /** As one query uses it. A weight of 0 only filters. */
    final TestRule toRule(double weight) {
        return new TestRule(original, context, cost, original::measure, original.isYesOrNo(), settings, weight);
    }
}
