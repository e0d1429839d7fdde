package dev.vigil.query;

import dev.vigil.query.internal.run.ContextEntries;
import dev.vigil.query.internal.run.ItemTable;
import dev.vigil.query.internal.run.QuerierState;
import dev.vigil.query.internal.run.QueryExecution;
import dev.vigil.query.internal.run.QueryHandleFactory;

/** Lets the machinery call this package's constructors. */
final class QueryHandles implements QueryHandleFactory {

    @Override
    public Anchor anchor(ContextEntries entries, int index) {
        return new Anchor(entries, index);
    }

    @Override
    public Anchors anchors(ContextEntries entries) {
        return new Anchors(entries);
    }

    @Override
    public QueryItem item(ItemTable table, int index) {
        return new QueryItem(table, index);
    }

    @Override
    public QueryItems items(ItemTable table) {
        return new QueryItems(table);
    }

    @Override
    public Querier querier(QuerierState state) {
        return new Querier(state);
    }

    @Override
    public QueryResult result(QueryExecution execution) {
        return new QueryResult(execution);
    }
}
