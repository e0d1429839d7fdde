package dev.vigil.query.internal.plan;

/** What one query may cost. */
public final class QueryLimits {
    /** The most items in one run, and the most entries in a context. */
    public static final int MAX_ITEMS = 10_000;

    /** The most tests in a query. */
    public static final int MAX_TESTS = 64;

    private QueryLimits() {}
}
