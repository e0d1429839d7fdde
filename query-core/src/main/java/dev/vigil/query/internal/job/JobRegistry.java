package dev.vigil.query.internal.job;

import dev.vigil.agent.Agent;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.query.internal.claim.SpotClaims;
import dev.vigil.query.internal.plan.QueryPlan;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds each agent's jobs, and saves them. */
public final class JobRegistry {
    /** Where an agent's jobs are kept. */
    public interface Attachments {
        @Nullable
        AgentQueries get(Agent<?> agent);

        void set(Agent<?> agent, AgentQueries queries);
    }

    private final Attachments attachments;
    private final QueryPools pools;
    private final SpotClaims claims;

    public JobRegistry(Attachments attachments, QueryPools pools, SpotClaims claims) {
        this.attachments = attachments;
        this.pools = pools;
        this.claims = claims;
    }

    public QueryJob open(Agent<?> agent, QueryPlan query) {
        AgentQueries owner = attachments.get(agent);
        if (owner == null) {
            owner = new AgentQueries(agent);
            attachments.set(agent, owner);
        }
        QueryJob job = pools.takeJob();
        job.open(owner, owner.freeNumber());
        job.request.bind(agent, query);
        return job;
    }

    public @Nullable QueryJob find(Agent<?> agent, int number) {
        AgentQueries owner = attachments.get(agent);
        return owner == null ? null : owner.find(number);
    }

    /** An agent that ends during a restore may have jobs that no task has taken up. */
    public void releaseAll(Agent<?> agent) {
        AgentQueries owner = attachments.get(agent);
        while (owner != null && !owner.jobs.isEmpty()) {
            owner.jobs.get(0).release();
        }
    }

    /** After a restore, releases the jobs that no task has taken up. */
    public void releaseUnheld(List<Agent<?>> agents) {
        jobsOf(agents).stream().filter(job -> !job.held).forEach(QueryJob::release);
    }

    /** A new list, in the order of the agents. */
    public List<QueryJob> jobsOf(List<Agent<?>> agents) {
        List<QueryJob> jobs = new ArrayList<>();
        withState(agents).forEach(owner -> jobs.addAll(owner.jobs));
        return jobs;
    }

    private List<AgentQueries> withState(List<Agent<?>> agents) {
        List<AgentQueries> found = new ArrayList<>();
        for (Agent<?> agent : agents) {
            AgentQueries owner = attachments.get(agent);
            if (owner != null && (owner.queued || !owner.jobs.isEmpty())) {
                found.add(owner);
            }
        }
        return found;
    }

    public void save(SnapshotWriter out, List<Agent<?>> agents) {
        List<AgentQueries> owners = withState(agents);
        out.writeInt(owners.size());
        owners.forEach(owner -> owner.save(out));
    }

    /** Changes nothing until the result is given to {@link #adopt}. */
    public Map<Agent<?>, AgentQueries> load(SnapshotReader in) {
        Map<Agent<?>, AgentQueries> byAgent = new LinkedHashMap<>();
        for (int count = in.readCount(); count > 0; count--) {
            AgentQueries owner = AgentQueries.load(pools, in);
            in.require(byAgent.put(owner.agent, owner) == null, "agent with queries");
        }
        return byAgent;
    }

    public void adopt(Map<Agent<?>, AgentQueries> loaded) {
        for (AgentQueries owner : loaded.values()) {
            attachments.set(owner.agent, owner);
            for (QueryJob job : owner.jobs) {
                claims.add(job.choice);
                claims.add(job.vacated);
            }
        }
    }
}
