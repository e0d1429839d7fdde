package dev.vigil.query.internal.stock;

import dev.vigil.query.Anchor;
import dev.vigil.query.Querier;
import dev.vigil.query.QueryContext;
import dev.vigil.query.QueryItem;
import dev.vigil.query.QueryNeeds;
import dev.vigil.query.QueryTest;

/** See {@link dev.vigil.query.QueryTests#pathExists} and {@link dev.vigil.query.QueryTests#pathLength}. */
public final class PathMeasure extends QueryTest {
    private final boolean length;

    public PathMeasure(QueryContext from, boolean length) {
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
