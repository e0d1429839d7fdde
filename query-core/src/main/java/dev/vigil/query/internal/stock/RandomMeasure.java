package dev.vigil.query.internal.stock;

import dev.vigil.query.Anchor;
import dev.vigil.query.Querier;
import dev.vigil.query.QueryContexts;
import dev.vigil.query.QueryItem;
import dev.vigil.query.QueryTest;

/** See {@link dev.vigil.query.QueryTests#random}. */
public final class RandomMeasure extends QueryTest {
    public RandomMeasure() {
        super("random", QueryContexts.querier(), CHEAP);
    }

    @Override
    protected double measure(Querier querier, QueryItem item, Anchor anchor) {
        return querier.roll(item);
    }
}
