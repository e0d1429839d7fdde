package dev.vigil.query.internal.stock;

import dev.vigil.query.Anchor;
import dev.vigil.query.Querier;
import dev.vigil.query.QueryContexts;
import dev.vigil.query.QueryItem;
import dev.vigil.query.QueryTest;
import dev.vigil.query.internal.plan.TunablePart;

/** 1 at the querier, a half at a given distance, and never 0, so that even far items are told apart over fixed bounds. */
public final class NearnessMeasure extends QueryTest implements TunablePart {
    private final double half;

    public NearnessMeasure(double half) {
        super("nearness", QueryContexts.querier(), CHEAP);
        this.half = half;
    }

    @Override
    protected double measure(Querier querier, QueryItem item, Anchor anchor) {
        return half / (half + item.position().distanceTo(anchor.position()));
    }

    @Override
    public Object parameters() {
        return half;
    }
}
