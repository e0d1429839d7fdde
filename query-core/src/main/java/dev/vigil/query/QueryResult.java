package dev.vigil.query;

import dev.vigil.agent.Agent;
import dev.vigil.agent.BoardView;
import dev.vigil.query.internal.plan.QueryPlan;
import dev.vigil.query.internal.run.QueryEnvironment;
import dev.vigil.query.internal.run.QueryExecution;
import dev.vigil.query.internal.run.QueryRequest;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The answer to a query, and the buffers that it was worked out in. Each run overwrites it. Use it on one thread. */
public final class QueryResult {

    private @Nullable QueryExecution execution;
    /** For runs from plain code. A task brings its own. */
    private @Nullable QueryRequest request;

    private boolean answering;

    /** An empty result, to pass to {@link Query#run}. */
    public QueryResult() {}

    QueryResult(QueryExecution execution) {
        this.execution = execution;
    }

    /** Whether an item was chosen. */
    public boolean isFound() {
        return execution != null && execution.chosen() != null;
    }

    /** The chosen item. Throws if there is none. */
    public QueryItem chosen() {
        QueryItem chosen = execution == null ? null : execution.chosen();
        if (chosen == null) {
            throw new IllegalStateException("there is no chosen item: " + this);
        }
        return chosen;
    }

    /** The number of items that no filter dropped. */
    public int size() {
        return execution == null ? 0 : execution.ranking.count();
    }

    /** One of those, from 0 for the best to {@link #size()} exclusive. Equals come in the order of generation. */
    public QueryItem get(int rank) {
        if (rank < 0 || rank >= size()) {
            throw new IndexOutOfBoundsException("rank " + rank + " of a result that has " + size() + " items");
        }
        return execution().ranking.ranked(rank);
    }

    /** A new, lasting account of every item: what it earned from each test, or the test that dropped it. */
    public QueryReport report() {
        if (!isSettled()) {
            throw new IllegalStateException("there is nothing to report: " + this);
        }
        return new QueryReport(execution());
    }

    /** One line: what was chosen, and how many items each filter dropped. */
    @Override
    public String toString() {
        if (!isSettled()) {
            return "no query has finished";
        }
        QueryPlan query = execution().request().query();
        return query + " " + execution().summary.describe(query);
    }

    private QueryExecution execution() {
        return Objects.requireNonNull(execution);
    }

    private boolean isSettled() {
        return execution != null && execution.isSettled();
    }

    boolean answer(QueryEnvironment environment, QueryPlan query, Agent<?> agent, BoardView board) {
        if (answering || (execution != null && request == null)) {
            throw new IllegalStateException("query '" + query + "' was given a result that is in use: give it its own");
        }
        if (request == null || request.environment != environment) {
            request = new QueryRequest(environment);
            execution = new QueryExecution(environment);
        }
        QueryRequest asked = request;
        answering = true;
        try {
            execution().clear();
            asked.forget();
            asked.bind(agent, query);
            asked.ask(board);
            execution().begin(asked);
            do {
                execution().advance(Long.MAX_VALUE);
            } while (!execution().settle());
        } finally {
            answering = false;
        }
        return isFound();
    }
}
