package dev.vigil.query;

import dev.vigil.agent.Agent;
import dev.vigil.agent.BoardView;
import dev.vigil.agent.internal.util.Require;

/**
 * What a query measures from: nobody, or one or more actors and points. The stock ones are in {@link QueryContexts}. One
 * object serves every agent, so its fields must not change.
 */
public abstract class QueryContext {
    private final String name;

    /** Makes a context whose name completes "distance to ..." in explanations. */
    protected QueryContext(String name) {
        this.name = Require.name("a context's name", name);
    }

    public final String name() {
        return name;
    }

    /** Names the keys and systems that it reads, so that a mistake shows before it runs. */
    protected void declare(QueryNeeds needs) {}

    /**
     * Adds its entries. Called once for each run, when the query is asked. It must change nothing else.
     *
     * @return false if what it stands for is unknown, which fails the query; true with no entries is an empty group
     */
    protected abstract boolean find(Agent<?> agent, BoardView board, Anchors out);

    @Override
    public final String toString() {
        return name;
    }

    /** For {@link dev.vigil.agent.Assembly#settings}. */
    Object settings() {
        return getClass();
    }
}
