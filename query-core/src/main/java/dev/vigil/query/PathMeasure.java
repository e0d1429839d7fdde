package dev.vigil.query;

/** See {@link QueryTests#pathExists} and {@link QueryTests#pathLength}. */
final class PathMeasure extends QueryTest {
    private final boolean length;

    PathMeasure(QueryContext from, boolean length) {
        super((length ? "path length from " : "path from ") + from, from, length ? 2 * PATH : PATH);
        this.length = length;
    }

    @Override
    protected void declare(QueryNeeds needs) {
        needs.navigator();
    }

    @Override
    protected boolean isYesOrNo() {
        return !length;
    }

    @Override
    protected double measure(Querier querier, QueryItem item, Anchor anchor) {
        if (length) {
            return querier.pathLength(anchor.position(), item.position());
        }
        return querier.isReachable(anchor.position(), item.position()) ? 1 : 0;
    }
}
