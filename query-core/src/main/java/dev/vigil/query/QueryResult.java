package dev.vigil.query;

import dev.vigil.agent.Agent;
import dev.vigil.agent.BoardView;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The answer to a query, and the buffers that it was worked out in. Each run overwrites it. Use it on one thread. */
public final class QueryResult {
    final Ranking ranking = new Ranking();
    private @Nullable Survey survey;
    /** For runs from plain code. A task brings its own. */
    private @Nullable Question question;

    private boolean settled;
    private boolean answering;

    /** An empty result, to pass to {@link Query#run}. */
    public QueryResult() {}

    QueryResult(Survey survey) {
        this.survey = survey;
    }

    /** Whether an item was chosen. */
    public boolean isFound() {
        return ranking.chosen != null;
    }

    /** The chosen item. Throws if there is none. */
    public QueryItem chosen() {
        if (ranking.chosen == null) {
            throw new IllegalStateException("there is no chosen item: " + this);
        }
        return ranking.chosen;
    }

    /** The number of items that no filter dropped. */
    public int size() {
        return ranking.count;
    }

    /** One of those, from 0 for the best to {@link #size()} exclusive. Equals come in the order of generation. */
    public QueryItem get(int rank) {
        if (rank < 0 || rank >= size()) {
            throw new IndexOutOfBoundsException("rank " + rank + " of a result that has " + size() + " items");
        }
        return ranking.ranked(rank);
    }

    /** A new, lasting account of every item: what it earned from each test, or the test that dropped it. */
    public QueryReport report() {
        if (!settled) {
            throw new IllegalStateException("there is nothing to report: " + this);
        }
        return new QueryReport(survey(), ranking);
    }

    /** One line: what was chosen, and how many items each filter dropped. */
    @Override
    public String toString() {
        if (!settled) {
            return "no query has finished";
        }
        Query query = survey().querier.question().query();
        return query + " " + survey().tally.describe(query);
    }

    Survey survey() {
        return Objects.requireNonNull(survey);
    }

    boolean answer(Queries system, Query query, Agent<?> agent, BoardView board) {
        if (answering || (survey != null && question == null)) {
            throw new IllegalStateException("query '" + query + "' was given a result that is in use: give it its own");
        }
        if (question == null || question.system != system) {
            question = new Question(system);
            survey = new Survey(system, agent.world().space());
        }
        Question asked = question;
        answering = true;
        try {
            clear();
            asked.forget();
            asked.bind(agent, query);
            asked.ask(board);
            survey().begin(asked);
            finish();
        } finally {
            answering = false;
        }
        return isFound();
    }

    void finish() {
        do {
            survey().advance(Long.MAX_VALUE);
        } while (!settle());
    }

    /** See {@link Ranking#settle}. */
    boolean settle() {
        settled = ranking.settle(survey());
        return settled;
    }

    void clear() {
        settled = false;
        ranking.clear();
        survey().items.clear();
    }
}
