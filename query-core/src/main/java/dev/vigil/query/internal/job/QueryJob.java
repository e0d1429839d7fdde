package dev.vigil.query.internal.job;

import dev.vigil.agent.Lease;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.query.QueryItem;
import dev.vigil.query.internal.claim.SpotClaim;
import dev.vigil.query.internal.claim.SpotClaims;
import dev.vigil.query.internal.plan.QueryPlan;
import dev.vigil.query.internal.run.QueryEnvironment;
import dev.vigil.query.internal.run.QueryExecution;
import dev.vigil.query.internal.run.QueryRequest;
import dev.vigil.query.internal.run.QuerySummary;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one running query task holds for one agent: its request, its buffers while it is worked on, and its claims. */
public final class QueryJob implements Lease {
    public final QueryRequest request;
    public final QuerySummary last = new QuerySummary();
    public final SpotClaim choice = new SpotClaim(false);
    /** A former choice that the agent was still standing in when it was replaced. */
    final SpotClaim vacated = new SpotClaim(true);

    /** Tells it from the agent's other jobs. The task keeps it in a slot. */
    public int number;
    /** Whether a request is waiting for its answer. */
    public boolean asked;

    /** False after a restore, until the task takes it up. */
    public boolean held;

    /** From the pool, and only from the first work on a request until its answer is delivered. */
    public @Nullable QueryExecution execution;

    private final QueryEnvironment environment;
    private final QueryPools pools;
    private @Nullable AgentQueries owner;

    QueryJob(QueryEnvironment environment, QueryPools pools) {
        this.environment = environment;
        this.pools = pools;
        request = new QueryRequest(environment);
    }

    AgentQueries owner() {
        return Objects.requireNonNull(owner);
    }

    void open(AgentQueries owner, int number) {
        this.owner = owner;
        this.number = number;
        owner.jobs.add(this);
    }

    /** Takes buffers if it has none yet. */
    public QueryExecution work() {
        if (execution == null) {
            QueryExecution taken = pools.takeExecution();
            taken.begin(request);
            execution = taken;
        }
        return execution;
    }

    /** Ends the present request, answered or not. */
    public void endRequest() {
        asked = false;
        owner().asking.remove(this);
        if (execution != null) {
            pools.giveBack(execution);
            execution = null;
        }
    }

    /** Moves its claim to an item, or to nothing. */
    public void claim(@Nullable QueryItem item) {
        SpotClaims claims = environment.claims;
        double toChoice = choice.distanceToOwner(environment.scratch);
        double toVacated = vacated.distanceToOwner(environment.scratch);
        boolean stays = item != null && item.actor() == null && item.position().equals(choice.point);
        if (!stays && toChoice <= choice.spacing && toChoice <= toVacated) {
            claims.take(vacated, owner().agent, choice.point, null, choice.spacing);
        } else if (toVacated > vacated.spacing) {
            claims.drop(vacated);
        }
        if (item == null) {
            claims.drop(choice);
        } else {
            claims.take(
                    choice,
                    owner().agent,
                    item.position(),
                    item.actor(),
                    request.query().spacing.orElse(0));
        }
    }

    @Override
    public void release() {
        endRequest();
        environment.claims.drop(choice);
        environment.claims.drop(vacated);
        owner().jobs.remove(this);
        owner = null;
        held = false;
        last.clear();
        request.forget();
        pools.giveBack(this);
    }

    @Override
    public String describe() {
        return choice.owner != null ? "a claim on " + choice : "a query";
    }

    /** Binds what was loaded to its query, and returns whether it can be of that query. */
    public boolean resume(QueryPlan query) {
        request.bind(owner().agent, query);
        return (!asked || request.fits(query))
                && last.stagesOf(query) >= 0
                && (execution == null || execution.resume(request));
    }

    void save(SnapshotWriter out) {
        out.writeBoolean(asked);
        request.save(out);
        last.save(out);
        choice.save(out);
        vacated.save(out);
        out.writeBoolean(execution != null);
        if (execution != null) {
            execution.save(out);
        }
    }

    void load(SnapshotReader in) {
        asked = in.readBoolean();
        request.load(in);
        last.load(in);
        choice.load(in, owner().agent);
        vacated.load(in, owner().agent);
        if (in.readBoolean()) {
            in.require(asked, "run of a query");
            execution = new QueryExecution(environment);
            execution.load(in);
        }
    }

    /** Whether it has a request that needs more work. */
    public boolean needsWork() {
        return asked && (execution == null || !execution.isComplete());
    }
}
