package dev.vigil.query.internal.job;

import dev.vigil.query.internal.run.QueryEnvironment;
import dev.vigil.query.internal.run.QueryExecution;
import java.util.ArrayDeque;

/** One world's spare jobs and buffers, so that a warm query allocates nothing. */
public final class QueryPools {
    private final QueryEnvironment environment;
    private final ArrayDeque<QueryJob> jobs = new ArrayDeque<>();
    private final ArrayDeque<QueryExecution> executions = new ArrayDeque<>();

    public QueryPools(QueryEnvironment environment) {
        this.environment = environment;
    }

    QueryJob takeJob() {
        return jobs.isEmpty() ? newJob() : jobs.removeLast();
    }

    /** For a snapshot that may yet be refused, which must leave the pools alone. */
    QueryJob newJob() {
        return new QueryJob(environment, this);
    }

    QueryExecution takeExecution() {
        return executions.isEmpty() ? new QueryExecution(environment) : executions.removeLast();
    }

    void giveBack(QueryJob job) {
        jobs.addLast(job);
    }

    void giveBack(QueryExecution execution) {
        execution.clear();
        executions.addLast(execution);
    }

    public int spareExecutions() {
        return executions.size();
    }

    /** Keeps only the buffers of one run. */
    public void trim() {
        jobs.clear();
        while (executions.size() > 1) {
            executions.removeLast();
        }
    }
}
