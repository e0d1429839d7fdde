package dev.vigil.query.internal.plan;

import dev.vigil.query.Anchor;
import dev.vigil.query.Anchors;
import dev.vigil.query.Querier;
import dev.vigil.query.QueryContext;
import dev.vigil.query.QueryItem;
import dev.vigil.query.QueryTest;
import dev.vigil.utility.Curve;

/** A test as one query uses it: to filter, to score, or both. */
public final class TestRule {
    /** Values that differ by less than this fraction differ by rounding, as do the distances to the points of a ring. */
    private static final double ROUNDING = 1e-10;

    /** Calls a test's own code, which only the public package can. */
    @FunctionalInterface
    public interface Measure {
        double of(Querier querier, QueryItem item, Anchor anchor);
    }

    public final QueryTest test;
    public final QueryContext context;
    public final int cost;
    public final boolean filters;
    /** 0 if it does not score. */
    public final double weight;

    private final Measure measure;
    private final boolean yesOrNo;
    private final TestSettings settings;
    private final double min;
    private final double max;

    public TestRule(
            QueryTest test,
            QueryContext context,
            int cost,
            Measure measure,
            boolean yesOrNo,
            TestSettings settings,
            double weight) {
        this.test = test;
        this.context = context;
        this.cost = cost;
        this.measure = measure;
        this.yesOrNo = yesOrNo;
        this.settings = settings;
        filters = settings.hasLimits();
        this.weight = weight;
        min = settings.min() * (1 - Math.copySign(ROUNDING, settings.min()));
        max = settings.max() * (1 + Math.copySign(ROUNDING, settings.max()));
    }

    /** Leaves the item's value in {@code values[at]}, and returns whether the item survives. */
    public boolean apply(Querier querier, QueryItem item, Anchors anchors, double[] values, int at) {
        if (anchors.size() != 1) {
            return applyToGroup(querier, item, anchors, values, at);
        }
        querier.addWork(cost);
        double value = measure.of(querier, item, anchors.get(0));
        values[at] = value;
        return !filters || admits(value);
    }

    private boolean applyToGroup(Querier querier, QueryItem item, Anchors anchors, double[] values, int at) {
        boolean passes = !settings.any();
        double combined = Double.NaN;
        int counted = 0;
        for (int i = 0; i < anchors.size(); i++) {
            querier.addWork(cost);
            double value = measure.of(querier, item, anchors.get(i));
            // One entry can settle a filter, and the rest then matter only to the score of a survivor.
            if (filters && admits(value) == settings.any()) {
                passes = settings.any();
                if (!passes || weight == 0) {
                    values[at] = value;
                    return passes;
                }
            }
            if (!Double.isNaN(value)) {
                combined = counted++ == 0 ? value : combine(combined, value);
            }
        }
        values[at] = settings.combine() == QueryTest.Combine.MEAN ? combined / counted : combined;
        return !filters || passes;
    }

    private double combine(double soFar, double value) {
        if (settings.combine() == QueryTest.Combine.MEAN) {
            return soFar + value;
        }
        return settings.combine() == QueryTest.Combine.MIN ? Math.min(soFar, value) : Math.max(soFar, value);
    }

    private boolean admits(double value) {
        return value >= min && value <= max;
    }

    /** Writes what each of the first {@code count} survivors earns, and adds it to the item's score. {@code values} and {@code earned} start at {@code base}. */
    public void score(int[] survivors, int count, double[] values, double[] earned, int base, double[] scores) {
        double low = settings.low();
        double high = settings.high();
        boolean level = false;
        if (Double.isNaN(low) && yesOrNo) {
            low = 0;
            high = 1;
        } else if (Double.isNaN(low)) {
            low = Double.POSITIVE_INFINITY;
            high = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < count; i++) {
                double value = values[base + survivors[i]];
                if (Double.isFinite(value)) {
                    low = Math.min(low, value);
                    high = Math.max(high, value);
                }
            }
            level = high - low <= ROUNDING * Math.abs(high);
        }
        for (int i = 0; i < count; i++) {
            int at = base + survivors[i];
            earned[at] = level && Double.isFinite(values[at]) ? Math.abs(weight) : earns(values[at], low, high);
            scores[survivors[i]] += earned[at];
        }
    }

    private double earns(double value, double low, double high) {
        if (Double.isNaN(value)) {
            return 0;
        }
        double normal = clamp(Double.isInfinite(value) ? value : (value - low) / (high - low));
        Curve curve = settings.curve();
        double curved = curve == null ? normal : curve.apply(normal);
        return weight > 0 ? weight * clamp(curved) : -weight * clamp(1 - curved);
    }

    /** NaN gives 0. */
    private static double clamp(double value) {
        return value > 1 ? 1 : value > 0 ? value : 0;
    }

    /** For {@link dev.vigil.agent.Assembly#settings}. */
    public Object[] tuning() {
        return new Object[] {
            weight,
            test instanceof TunablePart tunable ? tunable.parameters() : test.getClass(),
            min,
            max,
            settings.any(),
            settings.combine(),
            settings.low(),
            settings.high(),
            String.valueOf(settings.curve())
        };
    }
}
