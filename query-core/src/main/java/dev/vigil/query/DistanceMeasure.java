package dev.vigil.query;

/** See {@link QueryTests#distanceTo}. */
final class DistanceMeasure extends QueryTest {
    DistanceMeasure(QueryContext context) {
        super("distance to " + context, context, CHEAP);
    }

    @Override
    protected double measure(Querier querier, QueryItem item, Anchor anchor) {
        return item.position().distanceTo(anchor.position());
    }
}
