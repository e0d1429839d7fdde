package dev.vigil.query.internal.job;

import dev.vigil.agent.Agent;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One agent's {@link QueryJob}s. It is agents that queue for the budget, so an agent gains nothing by asking more. */
public final class AgentQueries {
    final Agent<?> agent;
    final List<QueryJob> jobs = new ArrayList<>(2);
    /** The jobs that need work, in the order in which they asked. */
    final List<QueryJob> asking = new ArrayList<>(2);

    boolean queued;

    AgentQueries(Agent<?> agent) {
        this.agent = agent;
    }

    @Nullable
    QueryJob find(int number) {
        for (int i = 0; i < jobs.size(); i++) {
            if (jobs.get(i).number == number) {
                return jobs.get(i);
            }
        }
        return null;
    }

    int freeNumber() {
        int number = 1;
        while (find(number) != null) {
            number++;
        }
        return number;
    }

    boolean needsWork() {
        return !asking.isEmpty() && agent.isActive();
    }

    void save(SnapshotWriter out) {
        out.writeAgent(agent);
        out.writeInt(jobs.size());
        for (QueryJob job : jobs) {
            out.writeInt(job.number);
            job.save(out);
        }
        asking.forEach(job -> out.writeInt(job.number));
    }

    static AgentQueries load(QueryPools pools, SnapshotReader in) {
        AgentQueries loaded = new AgentQueries(in.readAgent());
        int asking = 0;
        for (int count = in.readCount(); count > 0; count--) {
            int number = in.readInt();
            in.require(number > 0 && loaded.find(number) == null, "number of a query");
            QueryJob job = pools.newJob();
            job.open(loaded, number);
            job.load(in);
            asking += job.needsWork() ? 1 : 0;
        }
        for (; asking > 0; asking--) {
            QueryJob job = loaded.find(in.readInt());
            in.require(job != null && job.needsWork() && !loaded.asking.contains(job), "order of queries");
            loaded.asking.add(Objects.requireNonNull(job));
        }
        return loaded;
    }
}
