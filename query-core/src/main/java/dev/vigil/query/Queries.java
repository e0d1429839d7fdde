package dev.vigil.query;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.SystemSetup;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.Walk;
import dev.vigil.query.internal.job.AgentQueries;
import dev.vigil.query.internal.job.JobRegistry;
import dev.vigil.query.internal.job.QueryPools;
import dev.vigil.query.internal.job.QueryScheduler;
import dev.vigil.query.internal.run.QueryEnvironment;
import dev.vigil.query.internal.task.QueryServices;
import java.util.List;
import java.util.Map;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The system that runs {@link Query}s, lends them buffers and keeps their claims. Install it with {@link
 * AiWorld.Builder#with}. Its settings can be changed between updates, and a restore notes a difference.
 */
public final class Queries extends AiSystem {
    final QueryEnvironment environment;
    final QueryPools pools;
    final QueryServices services;

    private final QueryScheduler scheduler = new QueryScheduler(this::fail);
    private final JobRegistry jobs;
    private final ReportLog reports = new ReportLog();
    private boolean installed;

    private Queries(@Nullable Occlusion occlusion) {
        super("queries");
        environment = new QueryEnvironment(new QueryHandles(), occlusion);
        pools = new QueryPools(environment);
        jobs = new JobRegistry(new Attached(), pools, environment.claims);
        services = new QueryServices(jobs, scheduler, reports::publish);
    }

    /** Queries in a level that says what blocks sight; {@link Occlusion#NONE} for open ground. */
    public static Queries in(Occlusion level) {
        return new Queries(Require.notNull("level", level));
    }

    /** Queries that never ask about sight. One that does is refused. */
    public static Queries create() {
        return new Queries(null);
    }

    /** Sets the ground for projecting points and for paths, before the world is built. By default it is {@link Movement}'s. */
    public Queries navigator(Navigator navigator) {
        if (installed) {
            throw new IllegalStateException("give Queries its navigator before the world is built");
        }
        environment.navigator = Require.notNull("navigator", navigator);
        return this;
    }

    /** Sets how far above the ground both ends of a line of sight lie, unless a test says. It is 0 by default, and 2D ignores it. */
    public Queries eyeHeight(double height) {
        environment.eyeHeight = Require.finite("eyeHeight", height);
        return this;
    }

    /**
     * Caps the work of query tasks and services in one update, which then answer in a later update than they ask. A
     * generator or one item's test is never cut short, so the last may pass the cap.
     *
     * @param workPerUpdate at least 1, in the units of {@link QueryTest#CHEAP}. With {@code Integer.MAX_VALUE}, the
     *     default, there is no cap and every query is answered on the spot.
     */
    public Queries budget(int workPerUpdate) {
        scheduler.budget = Require.atLeast("budget", workPerUpdate, 1);
        return this;
    }

    /** The work that query tasks and services did in the last update, which a profiler reports. */
    long lastWork() {
        return scheduler.lastWork();
    }

    /**
     * For the agents that pass, keeps the latest report of each query task and service, for {@link #reports}, {@link
     * Agent#explain} and {@link AiWorld#draw}. That allocates. By default none is kept.
     */
    public Queries keepReports(Predicate<Agent<?>> agents) {
        reports.keepFor(Require.notNull("agents", agents));
        return this;
    }

    /** A new list of the reports {@linkplain #keepReports kept} for an agent. */
    public List<QueryReport> reports(Agent<?> agent) {
        return reports.of(agent);
    }

    /** The agent whose claim lies within its own spacing of a point, if any. Of several, the one of lowest id. */
    public @Nullable Agent<?> claimant(Vec point) {
        return environment.claims.holder(Require.notNull("point", point), null, 0, null);
    }

    /** The agent that has claimed an actor, if any. */
    public @Nullable Agent<?> claimant(AiActor actor) {
        return environment.claims.holder(environment.scratch, Require.notNull("actor", actor), 0, null);
    }

    @Override
    protected void installed() {
        installed = true;
        Movement movement = world().hasSystem(Movement.class) ? world().system(Movement.class) : null;
        if (movement != null && environment.navigator == null) {
            environment.navigator = movement.navigator();
        }
        Navigator navigator = environment.navigator;
        if (navigator != null && navigator.space() != world().space()) {
            throw new IllegalArgumentException(
                    "Queries has a navigator of space " + navigator.space() + ", in a world of " + world().space());
        }
        environment.install(world().space(), agent -> {
            Walk walk = movement == null ? null : movement.walkOf(agent);
            return walk == null ? 0 : walk.radius();
        });
    }

    @Override
    protected void sense() {
        scheduler.run();
    }

    @Override
    protected void agentEnded(Agent<?> agent) {
        reports.forget(agent);
        jobs.releaseAll(agent);
    }

    @Override
    protected void explain(Agent<?> agent, Explanation out) {
        reports.explain(agent, out);
    }

    @Override
    protected void count(ObjLongConsumer<String> out) {
        out.accept("query work", lastWork());
    }

    @Override
    protected void draw(DebugDraw draw) {
        reports.draw(draw);
        jobs.jobsOf(world().agents()).forEach(job -> job.choice.draw(draw));
    }

    @Override
    protected void declareSetup(SystemSetup setup) {
        setup.uses("level", environment.occlusion);
        setup.uses("navigator", environment.navigator);
        setup.setting("budget", scheduler.hasBudget() ? scheduler.budget : "unlimited");
        setup.setting("eyeHeight", environment.eyeHeight);
    }

    @Override
    protected void save(SnapshotWriter out) {
        jobs.save(out, world().agents());
        scheduler.save(out);
    }

    @Override
    protected Runnable load(SnapshotReader in) {
        Map<Agent<?>, AgentQueries> loaded = jobs.load(in);
        Runnable queued = scheduler.load(in, loaded);
        return () -> {
            queued.run();
            jobs.adopt(loaded);
        };
    }

    @Override
    protected void clear() {
        environment.claims.clear();
        scheduler.clear();
        reports.clear();
        // What is loaded joins the pools, which would otherwise grow with each roll-back.
        pools.trim();
    }

    @Override
    protected void compact() {
        pools.trim();
    }

    @Override
    protected void restored() {
        jobs.releaseUnheld(world().agents());
    }

    private final class Attached implements JobRegistry.Attachments {
        @Override
        public @Nullable AgentQueries get(Agent<?> agent) {
            return (AgentQueries) attached(agent);
        }

        @Override
        public void set(Agent<?> agent, AgentQueries queries) {
            attach(agent, queries);
        }
    }
}
