package dev.vigil.query;

/** 1 at the querier, a half at a given distance, and never 0, so that even far items are told apart over fixed bounds. */
final class NearnessMeasure extends QueryTest {
    private final double half;

    NearnessMeasure(double half) {
        super("nearness", QueryContexts.querier(), CHEAP);
        this.half = half;
    }

    @Override
    protected double measure(Querier querier, QueryItem item, Anchor anchor) {
        return half / (half + item.position().distanceTo(anchor.position()));
    }

    @Override
    Object parameters() {
        return half;
    }
}
