package dev.vigil.query.internal.stock;

import dev.vigil.query.Anchor;
import dev.vigil.query.Querier;
import dev.vigil.query.QueryContext;
import dev.vigil.query.QueryItem;
import dev.vigil.query.QueryTest;

/** See {@link dev.vigil.query.QueryTests#distanceTo}. */
public final class DistanceMeasure extends QueryTest {
    public DistanceMeasure(QueryContext context) {
        super("distance to " + context, context, CHEAP);
    }

    @Override
    protected double measure(Querier querier, QueryItem item, Anchor anchor) {
        return item.position().distanceTo(anchor.position());
    }
}
