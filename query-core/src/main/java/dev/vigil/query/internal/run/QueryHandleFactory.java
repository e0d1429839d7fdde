package dev.vigil.query.internal.run;

import dev.vigil.query.Anchor;
import dev.vigil.query.Anchors;
import dev.vigil.query.Querier;
import dev.vigil.query.QueryItem;
import dev.vigil.query.QueryItems;
import dev.vigil.query.QueryResult;

/** Makes the public faces of a run's state, which only the public package can. */
public interface QueryHandleFactory {
    Anchor anchor(ContextEntries entries, int index);

    Anchors anchors(ContextEntries entries);

    QueryItem item(ItemTable table, int index);

    QueryItems items(ItemTable table);

    Querier querier(QuerierState state);

    QueryResult result(QueryExecution execution);
}
