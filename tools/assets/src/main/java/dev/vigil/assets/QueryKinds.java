package dev.vigil.assets;

import dev.vigil.assets.internal.vocabulary.StockQueryKinds;
import dev.vigil.query.Query;
import dev.vigil.query.QueryContext;
import dev.vigil.query.QueryGenerator;
import dev.vigil.query.QueryTest;

/** The kinds of environment queries to which a game can add types, and whose definitions it can get from a file. */
public final class QueryKinds {
    public static final Kind<QueryContext> CONTEXT = new Kind<>(StockQueryKinds.CONTEXT);

    public static final Kind<QueryGenerator> GENERATOR = new Kind<>(StockQueryKinds.GENERATOR);

    /** A game's own test takes the limits, bounds, curve and weight as a stock one does. */
    public static final Kind<QueryTest> TEST = new Kind<>(StockQueryKinds.TEST);

    public static final Kind<Query> QUERY = new Kind<>(StockQueryKinds.QUERY);

    private QueryKinds() {}
}
