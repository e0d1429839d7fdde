package dev.vigil.query.internal.job;

import dev.vigil.agent.Agent;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Shares the budget. A few agents at a time take turns, so that a long query does not hold up short ones, and the rest
 * wait in order of arrival, so that few buffers are in use and no answer is long in the making.
 */
public final class QueryScheduler {
    /** Is told what a query threw, with the call that it was in. */
    @FunctionalInterface
    public interface QueryCrashListener {
        void report(Agent<?> agent, String call, Throwable thrown);
    }

    private static final int MOST_ACTIVE = 4;
    private static final int NO_BUDGET = Integer.MAX_VALUE;

    private final ArrayDeque<AgentQueries> active = new ArrayDeque<>();
    private final ArrayDeque<AgentQueries> waiting = new ArrayDeque<>();
    private final QueryCrashListener crashes;

    /** The work that one update may do. */
    public int budget = NO_BUDGET;

    private long lastWork;

    public QueryScheduler(QueryCrashListener crashes) {
        this.crashes = crashes;
    }

    public boolean hasBudget() {
        return budget != NO_BUDGET;
    }

    /** The work of this update so far, or between updates of the last one. */
    public long lastWork() {
        return lastWork;
    }

    /** Does all of a job's work now, outside the budget. */
    public void runAtOnce(QueryJob job) {
        long done = job.work().advance(Long.MAX_VALUE);
        lastWork += done;
    }

    public void add(QueryJob job) {
        job.owner().asking.add(job);
        join(job.owner());
    }

    private void join(AgentQueries asker) {
        if (!asker.queued) {
            asker.queued = true;
            waiting.addLast(asker);
        }
    }

    /** Spends one update's budget. */
    public void run() {
        for (int left = active.size(); left > 0; left--) {
            admit(active.removeFirst());
        }
        long done = 0;
        while (done < budget) {
            while (active.size() < MOST_ACTIVE && !waiting.isEmpty()) {
                admit(waiting.removeFirst());
            }
            if (active.isEmpty()) {
                break;
            }
            done += serve(active.removeFirst(), Math.min(budget - done, Math.max(1, budget / MOST_ACTIVE)));
        }
        lastWork = done;
    }

    private void admit(AgentQueries asker) {
        asker.queued = asker.needsWork();
        if (asker.queued) {
            active.addLast(asker);
        }
    }

    private long serve(AgentQueries asker, long turn) {
        QueryJob job = asker.asking.get(0);
        long done = 1;
        try {
            done = job.work().advance(turn);
            if (job.needsWork()) {
                active.addLast(asker);
                return done;
            }
            asker.asking.remove(job);
            asker.agent.wake(job);
        } catch (Throwable thrown) {
            job.endRequest();
            crashes.report(asker.agent, "running query '" + job.request.query() + "'", thrown);
        }
        asker.queued = false;
        if (asker.needsWork()) {
            join(asker);
        }
        return done;
    }

    public void clear() {
        active.clear();
        waiting.clear();
        lastWork = 0;
    }

    public void save(SnapshotWriter out) {
        for (ArrayDeque<AgentQueries> line : Arrays.asList(active, waiting)) {
            List<AgentQueries> live = new ArrayList<>(line);
            live.removeIf(asker -> !asker.agent.isActive());
            out.writeInt(live.size());
            live.forEach(asker -> out.writeAgent(asker.agent));
        }
    }

    public Runnable load(SnapshotReader in, Map<Agent<?>, AgentQueries> byAgent) {
        List<AgentQueries> first = loadLine(in, byAgent);
        List<AgentQueries> second = loadLine(in, byAgent);
        in.require(
                first.size() <= MOST_ACTIVE
                        && byAgent.values().stream().allMatch(asker -> asker.queued || asker.asking.isEmpty()),
                "queue of queries");
        return () -> {
            active.addAll(first);
            waiting.addAll(second);
        };
    }

    private static List<AgentQueries> loadLine(SnapshotReader in, Map<Agent<?>, AgentQueries> byAgent) {
        List<AgentQueries> line = new ArrayList<>();
        for (int count = in.readCount(); count > 0; count--) {
            AgentQueries asker = byAgent.get(in.readAgent());
            in.require(asker != null && !asker.queued, "place in the queue of queries");
            Objects.requireNonNull(asker).queued = true;
            line.add(asker);
        }
        return line;
    }
}
