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
import dev.vigil.agent.internal.Require;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.Walk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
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
    static final String NEEDS_OCCLUSION =
            "to know what blocks sight: install Queries.in(level) in place of Queries.create()";
    static final String NEEDS_NAVIGATOR = "a navigator: install Movement, or call Queries.navigator";

    private static final int NO_BUDGET = Integer.MAX_VALUE;

    // For the moment: nothing may rely on them across a call.
    final Vec scratch = new Vec();
    final List<AiActor> scratchActors = new ArrayList<>();

    final Claims claims = new Claims();
    final WorkQueue queue = new WorkQueue(this);
    final Reports reports = new Reports();
    final ArrayDeque<QueryResult> spareResults = new ArrayDeque<>();
    double eyeHeight;

    private final ArrayDeque<Job> spareJobs = new ArrayDeque<>();
    private final @Nullable Occlusion occlusion;
    private @Nullable Navigator navigator;
    private @Nullable Movement movement;
    private int budget = NO_BUDGET;
    private long lastWork;
    private boolean installed;

    private Queries(@Nullable Occlusion occlusion) {
        super("queries");
        this.occlusion = occlusion;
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
        this.navigator = Require.notNull("navigator", navigator);
        return this;
    }

    /** Sets how far above the ground both ends of a line of sight lie, unless a test says. It is 0 by default, and 2D ignores it. */
    public Queries eyeHeight(double height) {
        eyeHeight = Require.finite("eyeHeight", height);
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
        budget = Require.atLeast("budget", workPerUpdate, 1);
        return this;
    }

    /** The work that query tasks and services did in the last update, which a profiler reports. */
    long lastWork() {
        return lastWork;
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
        return claims.holder(Require.notNull("point", point), null, 0, null);
    }

    /** The agent that has claimed an actor, if any. */
    public @Nullable Agent<?> claimant(AiActor actor) {
        return claims.holder(scratch, Require.notNull("actor", actor), 0, null);
    }

    boolean hasBudget() {
        return budget != NO_BUDGET;
    }

    void countWork(long work) {
        lastWork += work;
    }

    boolean hasOcclusion() {
        return occlusion != null;
    }

    boolean hasNavigator() {
        return navigator != null;
    }

    Occlusion occlusion() {
        if (occlusion == null) {
            throw new IllegalStateException("this query needs " + NEEDS_OCCLUSION);
        }
        return occlusion;
    }

    Navigator navigator() {
        if (navigator == null) {
            throw new IllegalStateException("this query needs " + NEEDS_NAVIGATOR);
        }
        return navigator;
    }

    double radiusOf(Agent<?> agent) {
        Walk walk = movement == null ? null : movement.walkOf(agent);
        return walk == null ? 0 : walk.radius();
    }

    Job openJob(Agent<?> agent, Query query) {
        Desk desk = (Desk) attached(agent);
        if (desk == null) {
            desk = new Desk(agent);
            attach(agent, desk);
        }
        Job job = spareJobs.isEmpty() ? new Job(this) : spareJobs.removeLast();
        job.open(desk, desk.freeNumber());
        job.question.bind(agent, query);
        return job;
    }

    @Nullable
    Job job(Agent<?> agent, int number) {
        return attached(agent) instanceof Desk desk ? desk.find(number) : null;
    }

    void giveBack(Job job) {
        spareJobs.addLast(job);
    }

    void giveBack(QueryResult result) {
        result.clear();
        spareResults.addLast(result);
    }

    QueryResult newResult() {
        return new QueryResult(new Survey(this, world().space()));
    }

    QueryResult takeResult() {
        return spareResults.isEmpty() ? newResult() : spareResults.removeLast();
    }

    void crash(Agent<?> agent, String call, Throwable thrown) {
        fail(agent, call, thrown);
    }

    @Override
    protected void installed() {
        installed = true;
        claims.space = world().space();
        if (world().hasSystem(Movement.class)) {
            movement = world().system(Movement.class);
            navigator = navigator != null ? navigator : movement.navigator();
        }
        if (navigator != null && navigator.space() != world().space()) {
            throw new IllegalArgumentException(
                    "Queries has a navigator of space " + navigator.space() + ", in a world of " + world().space());
        }
    }

    @Override
    protected void sense() {
        lastWork = queue.run(budget);
    }

    @Override
    protected void agentEnded(Agent<?> agent) {
        reports.forget(agent);
        // An agent that ends during a restore may have jobs that no task has taken up.
        while (attached(agent) instanceof Desk desk && !desk.jobs.isEmpty()) {
            desk.jobs.get(0).release();
        }
    }

    @Override
    protected void explain(Agent<?> agent, Explanation out) {
        reports.explain(agent, out);
    }

    @Override
    protected void count(ObjLongConsumer<String> out) {
        out.accept("query work", lastWork);
    }

    @Override
    protected void draw(DebugDraw draw) {
        reports.draw(draw);
        desks().forEach(desk -> desk.jobs.forEach(job -> Reports.draw(job.choice, draw)));
    }

    /** Those that hold any state, in the order of their agents. */
    private List<Desk> desks() {
        List<Desk> desks = new ArrayList<>();
        for (Agent<?> agent : world().agents()) {
            if (attached(agent) instanceof Desk desk && (desk.queued || !desk.jobs.isEmpty())) {
                desks.add(desk);
            }
        }
        return desks;
    }

    @Override
    protected void declareSetup(SystemSetup setup) {
        setup.uses("level", occlusion);
        setup.uses("navigator", navigator);
        setup.setting("budget", hasBudget() ? budget : "unlimited");
        setup.setting("eyeHeight", eyeHeight);
    }

    @Override
    protected void save(SnapshotWriter out) {
        List<Desk> desks = desks();
        out.writeInt(desks.size());
        desks.forEach(desk -> desk.save(out));
        queue.save(out);
    }

    @Override
    protected Runnable load(SnapshotReader in) {
        Map<Agent<?>, Desk> desks = new LinkedHashMap<>();
        for (int count = in.readCount(); count > 0; count--) {
            Desk desk = Desk.load(this, in);
            in.require(desks.put(desk.agent, desk) == null, "agent with queries");
        }
        Runnable queued = queue.load(in, desks);
        return () -> {
            queued.run();
            for (Desk desk : desks.values()) {
                attach(desk.agent, desk);
                for (Job job : desk.jobs) {
                    claims.add(job.choice);
                    claims.add(job.vacated);
                }
            }
        };
    }

    @Override
    protected void clear() {
        claims.clear();
        queue.clear();
        reports.clear();
        // What is loaded joins the pools, which would otherwise grow with each roll-back.
        spareJobs.clear();
        while (spareResults.size() > 1) {
            spareResults.removeLast();
        }
        lastWork = 0;
    }

    @Override
    protected void restored() {
        for (Desk desk : desks()) {
            new ArrayList<>(desk.jobs).stream().filter(job -> !job.held).forEach(Job::release);
        }
    }
}
