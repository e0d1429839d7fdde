package dev.vigil.query;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Agent;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.BoardView;
import dev.vigil.agent.Facts;
import dev.vigil.agent.Key;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.query.internal.plan.QueryLimits;
import dev.vigil.query.internal.plan.QueryPlan;
import dev.vigil.query.internal.plan.QueryStage;
import dev.vigil.query.internal.plan.TestRule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * Asks where to stand or whom to pick: a generator, tests, and a way to choose. It is immutable and shared by every
 * agent, and each setting returns a copy. Run it with {@link #run} or {@link #into}, in a world that has {@link Queries}.
 */
public final class Query {
    /** The value of {@link #reach}, {@link #nearBest} or {@link #spacing} when it was not set. */
    private static final double OFF = -1;

    private final String name;
    private final @Nullable Query fallback;
    private final QueryGenerator generator;
    /** In the order in which they run. */
    private final TestRule[] rules;

    private final double reach;
    private final double nearBest;
    /** The widest of its own and its fallbacks'. */
    private final double spacing;

    /** Itself, and then its fallbacks. */
    private final List<Query> stages = new ArrayList<>();

    /** Those of every stage. */
    private final QueryNeeds needs = new QueryNeeds();

    final QueryPlan plan;

    private Query(
            String name,
            QueryGenerator generator,
            TestRule[] rules,
            double reach,
            double nearBest,
            double spacing,
            @Nullable Query fallback) {
        this.name = Require.name("a query's name", name);
        this.generator = Require.notNull("the generator of " + name, generator);
        this.rules = rules;
        this.reach = reach;
        this.nearBest = nearBest;
        this.spacing = fallback == null ? spacing : Math.max(spacing, fallback.spacing);
        this.fallback = fallback;

        stages.add(this);
        declare(needs);
        List<QueryStage> planned = new ArrayList<>();
        planned.add(new QueryStage(
                name,
                generator::generateAll,
                generator.givesActors(),
                rules,
                unlessOff(reach),
                unlessOff(nearBest),
                new ArrayList<>(needs.contexts)));
        if (fallback != null) {
            stages.addAll(fallback.stages);
            fallback.stages.forEach(stage -> stage.declare(needs));
            planned.addAll(fallback.plan.stages);
        }
        plan = new QueryPlan(planned, needs.contexts, QueryContext::find, unlessOff(this.spacing));
    }

    private static OptionalDouble unlessOff(double setting) {
        return setting == OFF ? OptionalDouble.empty() : OptionalDouble.of(setting);
    }

    private void declare(QueryNeeds to) {
        generator.declareAll(to);
        if (reach >= 0) {
            to.navigator();
        }
        for (TestRule rule : rules) {
            to.context(rule.context);
            rule.test.declare(to);
        }
    }

    /** A query with no tests, which chooses the first item. */
    public static Query of(String name, QueryGenerator generator) {
        return new Query(name, generator, new TestRule[0], OFF, OFF, OFF, null);
    }

    public String name() {
        return name;
    }

    /** The same query under another name, for explanations. */
    public Query named(String name) {
        return new Query(name, generator, rules, reach, nearBest, spacing, fallback);
    }

    /**
     * Before any test, moves each point to the nearest place where the querier's body can stand. Actors stay put.
     *
     * @param reach a point that would move farther along the ground, in the game's units, is dropped
     */
    public Query onGround(double reach) {
        return new Query(
                name,
                generator,
                rules,
                Require.notNegative("the reach of onGround", reach),
                nearBest,
                spacing,
                fallback);
    }

    /** Adds a filter: a test with limits, or a yes-or-no test that must say yes. */
    public Query require(QueryTest test) {
        if (!Require.notNull("test", test).settings.hasLimits() && !test.original.isYesOrNo()) {
            throw new IllegalArgumentException("query '" + name + "' requires '" + test
                    + "', which has no limits: add atLeast, atMost or between");
        }
        if (test.settings.curve() != null || !Double.isNaN(test.settings.low())) {
            throw new IllegalArgumentException("query '" + name + "' only filters by '" + test
                    + "', so its curve or bounds do nothing: pass it to score");
        }
        return with((test.settings.hasLimits() ? test : test.atLeast(1)).toRule(0));
    }

    /**
     * Adds a score. A test with limits filters too.
     *
     * @param weight finite and not 0: an item whose normalised and curved value is n earns {@code weight * n}, or for a
     *     negative weight {@code -weight * (1 - n)}
     */
    public Query score(double weight, QueryTest test) {
        if (Require.finite("the weight of '" + Require.notNull("test", test) + "'", weight) == 0) {
            throw new IllegalArgumentException(
                    "query '" + name + "' gives '" + test + "' a weight of 0: to filter only, pass it to require");
        }
        if (test.settings.any() && !test.settings.hasLimits()) {
            throw new IllegalArgumentException(
                    "query '" + name + "' only scores by '" + test + "', so forAny does nothing: use combine");
        }
        return with(test.toRule(weight));
    }

    private Query with(TestRule rule) {
        if (rules.length == QueryLimits.MAX_TESTS) {
            throw new IllegalArgumentException(
                    "query '" + name + "' has more than " + QueryLimits.MAX_TESTS + " tests");
        }
        TestRule[] more = Arrays.copyOf(rules, rules.length + 1);
        more[rules.length] = rule;
        Arrays.sort(more, Comparator.comparingLong(each -> each.filters ? each.cost : Long.MAX_VALUE));
        return new Query(name, generator, more, reach, nearBest, spacing, fallback);
    }

    /**
     * Chooses at random among the items near the best. By default the best is chosen, and of equals the first generated.
     *
     * @param fraction from 0 to 1: with 0.05, the items that have at least 95% of the best score
     */
    public Query nearBest(double fraction) {
        return new Query(
                name,
                generator,
                rules,
                reach,
                Require.between("the fraction of nearBest", fraction, 0, 1),
                spacing,
                fallback);
    }

    /**
     * Passes over what other agents have claimed, and has {@link QueryTask#every} and {@link QueryTask#then} claim what
     * they choose. It holds for the fallbacks too.
     *
     * @param spacing the least distance from a point to another agent's claim, in the game's units; of two claims the
     *     wider spacing counts. An actor is claimed as itself, whatever the spacing.
     */
    public Query claiming(double spacing) {
        return new Query(
                name,
                generator,
                rules,
                reach,
                nearBest,
                Require.notNegative("the spacing of claims", spacing),
                fallback);
    }

    /** Adds a query to try when this one, and the fallbacks that it has already, find nothing. */
    public Query orElse(Query next) {
        Require.notNull("the fallback", next);
        return new Query(
                name, generator, rules, reach, nearBest, spacing, fallback == null ? next : fallback.orElse(next));
    }

    /**
     * Runs it at once, outside the budget, during an update or between two. It claims nothing.
     *
     * @param result overwritten; keep it for the next run, which then allocates nothing
     * @return whether an item was chosen
     */
    public boolean run(Agent<?> agent, QueryResult result) {
        return run(agent, agent.board(), result);
    }

    /** The same from a task, condition or score, whose mapped keys it then reads. */
    public boolean run(Facts<?> facts, QueryResult result) {
        return run(facts.agent(), facts, result);
    }

    private boolean run(Agent<?> agent, BoardView board, QueryResult result) {
        needs.require(agent, this);
        return result.answer(agent.world().system(Queries.class).environment, plan, agent, board);
    }

    /** A task that writes the position of the chosen item to a key. */
    public QueryTask into(PointKey key) {
        return new QueryTask(this, Require.notNull("key", key));
    }

    /** A task that writes the chosen actor to a key. */
    public QueryTask into(ActorKey key) {
        Require.notNull("key", key);
        for (Query stage : stages) {
            if (!stage.generator.givesActors()) {
                throw new IllegalArgumentException("query '" + stage + "' makes points, which actor key '" + key
                        + "' cannot hold: use a point key, or a generator of actors");
            }
        }
        return new QueryTask(this, key);
    }

    /** Says what a task that runs it needs of its agent, what it writes, and what a saved run depends on. */
    void declareTo(Assembly<?> assembly, Key written) {
        needs.declareTo(assembly);
        assembly.writes(written);
        assembly.structure(structure());
    }

    private String structure() {
        StringBuilder text = new StringBuilder(needs.contexts.toString()).append(spacing >= 0);
        for (Query stage : stages) {
            text.append('|').append(stage.generator).append(stage.reach >= 0);
            for (TestRule rule : stage.rules) {
                text.append(',').append(rule.test);
            }
        }
        return text.toString();
    }

    List<Object> settings() {
        List<Object> all = new ArrayList<>();
        for (Query stage : stages) {
            Collections.addAll(all, stage.reach, stage.nearBest, stage.spacing, stage.generator.settings());
            stage.plan.stages.get(0).contexts.forEach(context -> all.add(context.settings()));
            for (TestRule rule : stage.rules) {

                all.add(rule.tuning());
            }
        }
        return all;
    }

    @Override
    public String toString() {
        return name;
    }
}
