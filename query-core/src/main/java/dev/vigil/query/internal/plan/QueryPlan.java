package dev.vigil.query.internal.plan;

import dev.vigil.agent.Agent;
import dev.vigil.agent.BoardView;
import dev.vigil.agent.internal.util.Hashing;
import dev.vigil.query.Anchors;
import dev.vigil.query.QueryContext;
import java.util.List;
import java.util.OptionalDouble;

/** A query as its runs need it. Immutable. */
public final class QueryPlan {
    /** Calls a context's own code, which only the public package can. */
    @FunctionalInterface
    public interface ContextFinder {
        boolean find(QueryContext context, Agent<?> agent, BoardView board, Anchors out);
    }

    /** The query itself, and then its fallbacks. */
    public final List<QueryStage> stages;

    /** Those of every stage. The querier is the first. */
    public final List<QueryContext> contexts;

    public final ContextFinder finder;

    /** The least distance to another agent's claim; empty if it pays claims no heed. */
    public final OptionalDouble spacing;

    /** Sets its random numbers apart from those of other queries. */
    public final long salt;

    public QueryPlan(
            List<QueryStage> stages, List<QueryContext> contexts, ContextFinder finder, OptionalDouble spacing) {
        this.stages = stages;
        this.contexts = contexts;
        this.finder = finder;
        this.spacing = spacing;
        salt = Hashing.fold(0, stages.get(0).name);
    }

    @Override
    public String toString() {
        return stages.get(0).name;
    }
}
