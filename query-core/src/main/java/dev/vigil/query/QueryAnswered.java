package dev.vigil.query;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.TraceRecord;

/** A query task or service got its answer, whether or not it found anything. The cause is the report's summary. */
public final class QueryAnswered extends TraceRecord {
    private final QueryReport report;

    QueryAnswered(AiActor actor, QueryReport report) {
        super(actor, report.summary());
        this.report = report;
    }

    public QueryReport report() {
        return report;
    }

    @Override
    public String describe() {
        return "ran query " + report.query();
    }
}
