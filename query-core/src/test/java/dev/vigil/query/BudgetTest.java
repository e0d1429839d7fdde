package dev.vigil.query;

import static dev.vigil.query.QueryContexts.querier;
import static dev.vigil.query.Stage.FOE;
import static dev.vigil.query.Stage.SPOT;
import static dev.vigil.query.Stage.THEM;
import static dev.vigil.query.Stage.THREAT;
import static dev.vigil.query.Stage.US;
import static dev.vigil.query.Stage.along;
import static dev.vigil.query.Stage.custom;
import static dev.vigil.query.Stage.field;
import static dev.vigil.query.Stage.on;
import static dev.vigil.query.Stage.report;
import static dev.vigil.query.Stage.spot;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AgentException;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Child;
import dev.vigil.agent.Key;
import dev.vigil.agent.Pose;
import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.Space;
import dev.vigil.agent.Task;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Checksum;
import dev.vigil.movement.Move;
import dev.vigil.movement.Walk;
import dev.vigil.testkit.Allocation;
import dev.vigil.testkit.Sweep;
import dev.vigil.testkit.TestWorld;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class BudgetTest {
    private static final QueryTest DISTANCE = QueryTests.distanceTo(querier());

    private final Stage stage = new Stage(Space.XY, Queries.create().budget(100));

    private static Query ring(int points) {
        return Query.of("ring", QueryGenerators.ring(querier(), 1, points))
                .score(1, custom("x", 10, item -> item.position().x));
    }

    private static Query randomQuery(Random random, int depth) {
        QueryContext[] contexts = {
            querier(), THREAT, QueryContexts.hostiles(), QueryContexts.allies(9), QueryContexts.of(Key.point("unset"))
        };
        Supplier<QueryContext> context = () -> contexts[random.nextInt(20) == 0 ? 4 : random.nextInt(4)];
        QueryGenerator[] generators = {
            QueryGenerators.grid(context.get(), 3, 1.5),
            QueryGenerators.donut(context.get(), 1, 6, 2, 7),
            QueryGenerators.joined(QueryGenerators.known(), QueryGenerators.cone(context.get(), 8, 90, 3, 3))
        };
        Query query = Query.of("q" + depth, generators[random.nextInt(3)]);
        for (int count = random.nextInt(5); count > 0; count--) {
            QueryContext to = context.get();
            QueryTest[] tests = {
                QueryTests.distanceTo(to).between(2, 9),
                QueryTests.hiddenFrom(to).atLeast(1),
                QueryTests.dot(to).atMost(0.5),
                QueryTests.pathLength(to).atMost(14),
                QueryTests.random().atLeast(0.2),
                QueryTests.distanceTo(to),
                QueryTests.pathExists(to)
            };
            QueryTest test = tests[random.nextInt(tests.length)];
            test = test.settings.hasLimits() && random.nextBoolean() ? test.forAny() : test;
            query = test.settings.hasLimits() && random.nextBoolean()
                    ? query.require(test)
                    : query.score(
                            random.nextGaussian(),
                            test.combine(List.of(QueryTest.Combine.values()).get(random.nextInt(3))));
        }
        query = random.nextBoolean() ? query.onGround(1) : query;
        query = random.nextBoolean() ? query.nearBest(random.nextDouble()) : query;
        return depth < 2 && random.nextBoolean() ? query.orElse(randomQuery(random, depth + 1)) : query;
    }

    @Test
    void aSlicedQueryEqualsAnInstantOneThoughRestoredAlongTheWay() {
        int found = 0;
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed * 7919L);
            Stage scene = on(field());
            scene.queries.budget(1 + random.nextInt(300));
            AiActor foe = scene.actor(THEM, 14.5, 5.5);
            scene.actor(THEM, 12, 10);
            List<Query> queries = List.of(randomQuery(random, 0), randomQuery(random, 0));
            Map<Integer, String> sliced = new HashMap<>();
            Map<Integer, String> instant = new HashMap<>();
            for (int i = 0; i < 2; i++) {
                int index = i;
                QueryTask task = queries.get(i)
                        .into(SPOT)
                        .onResult((context, result) ->
                                sliced.put(index, result.report().toString()));
                scene.agent(
                                5 + i,
                                6,
                                Behaviors.named("agent " + i, task.every(1e6)),
                                Walk.speed(1).radius(0.3))
                        .board()
                        .set(FOE, foe);
            }
            scene.test.step();
            for (int i = 0; i < 2; i++) {
                QueryReport report = report(queries.get(i), scene.world.agents().get(i));
                instant.put(i, report.toString());
                found += report.chosen() != null ? 1 : 0;
            }
            scene.test
                    .beforeEach(update -> {
                        if (random.nextInt(4) == 0) {
                            assertThat(scene.world.restore(scene.world.save()).isExact())
                                    .isTrue();
                        }
                    })
                    .runUntil(() -> sliced.size() == 2, 600);
            assertThat(sliced).as("seed %d", seed).isEqualTo(instant);
        }
        assertThat(found).isBetween(150, 290);
    }

    @Test
    void anUpdateStopsWithinOneTestOfTheBudget() {
        Agent<AiActor> agent = stage.agent(0, 0, ring(50).into(SPOT));
        stage.test.step();
        assertThat(agent.explain()).contains("queued for the budget");
        for (int i = 0; i < 5; i++) {
            stage.test.step();
            assertThat(stage.queries.lastWork()).isBetween(100L, 109L);
            assertThat(agent.explain()).contains("part-way through");
        }
        stage.test.step();
        assertThat(spot(agent)).isEqualTo(new Vec(1, 0));
    }

    @Test
    void atOnceGoesRoundTheBudget() {
        Agent<AiActor> agent = stage.agent(0, 0, ring(50).into(SPOT).atOnce());
        stage.test.step();
        assertThat(spot(agent)).isNotNull();
        assertThat(stage.queries.lastWork()).isEqualTo(551);
    }

    @Test
    void aLongQueryDoesNotHoldUpShortOnes() {
        Agent<AiActor> slow = stage.agent(0, 0, ring(90).into(SPOT));
        Agent<AiActor> quick = stage.agent(0, 0, ring(2).into(SPOT));
        stage.test.step(3);
        assertThat(spot(quick)).isNotNull();
        assertThat(spot(slow)).isNull();
    }

    @Test
    void agentsGetEqualSharesHoweverManyQueriesTheyRunAndFewBuffersServeThem() {
        int[] answers = new int[40];
        Behavior<Object> service = ring(20).into(SPOT)
                .onResult((context, result) -> answers[(int) context.agent().id()]++)
                .every(0);
        for (int id = 0; id < answers.length; id++) {
            stage.world.add(id, US).possess(id == 0 ? together(service, service, service) : service);
        }
        stage.test.step(1000);
        assertThat(Arrays.stream(answers).min().orElseThrow())
                .isGreaterThan(9)
                .isGreaterThanOrEqualTo(Arrays.stream(answers).max().orElseThrow() - 1);
        stage.world.agents().forEach(Agent::release);
        assertThat(stage.queries.pools.spareExecutions()).isBetween(1, 8);
    }

    @Test
    void buffersGoBackWhenALargeCastHasGone() {
        Behavior<Object> service = ring(200).into(SPOT).every(0);
        List<AiActor> cast = new ArrayList<>();
        for (int id = 0; id < 2000; id++) {
            cast.add(stage.world.add(id, US).possess(service).actor());
        }
        stage.test.step(3);
        cast.forEach(AiActor::remove);
        assertThat(stage.queries.pools.spareExecutions()).isGreaterThan(1);
        stage.test.step(2);
        assertThat(stage.queries.pools.spareExecutions()).isOne();
    }

    @SafeVarargs
    private static Behavior<Object> together(Behavior<Object>... services) {
        List<Behavior<Object>> all = new ArrayList<>();
        for (Behavior<Object> service : services) {
            all.add(service);
        }
        return new Behavior<>("together") {
            @Override
            protected Task<Object> assemble(Assembly<Object> assembly) {
                List<Child> children = all.stream().map(assembly::child).toList();
                return context -> {
                    children.forEach(Child::tick);
                    return context.sleep();
                };
            }
        };
    }

    @Test
    void abortingCancelsTheWorkAndGivesBackTheBuffers() {
        Agent<AiActor> agent = stage.agent(0, 0, ring(50).into(SPOT));
        stage.test.step(2);
        assertThat(stage.queries.pools.spareExecutions()).isZero();
        agent.setBehavior(Behaviors.idle());
        stage.test.step();
        assertThat(stage.queries.lastWork()).isZero();
        assertThat(stage.queries.pools.spareExecutions()).isEqualTo(1);
        stage.test.step(10);
        assertThat(spot(agent)).isNull();
    }

    @Test
    void anActorThatIsRemovedInMidRunIsNotChosen() {
        AiActor near = stage.actor(THEM, 1, 0);
        AiActor far = stage.actor(THEM, 2, 0);
        Agent<AiActor> agent = stage.agent(
                0,
                0,
                Query.of("q", QueryGenerators.known())
                        .score(-1, custom("x", 100, item -> item.position().x))
                        .into(FOE));
        stage.test.step(2);
        near.remove();
        stage.world.restore(stage.world.save());
        stage.test.step();
        assertThat(agent.board().get(FOE)).isSameAs(far);
    }

    @Test
    void aTestThatThrowsCrashesItsAgentAlone() {
        stage.agent(
                0,
                0,
                along(1).score(1, custom("bad", 1, item -> Integer.parseInt("x")))
                        .into(SPOT));
        Agent<AiActor> other = stage.agent(0, 0, ring(2).into(SPOT));
        stage.test.step();
        assertThatThrownBy(stage.test::step)
                .isInstanceOf(AgentException.class)
                .hasMessageContaining("running query 'line'");
        assertThat(spot(other)).isNotNull();
    }

    private static TestWorld crowd(int budget) {
        Stage scene = on(field());
        scene.queries.budget(budget);
        AiActor foe = scene.actor(THEM, 14.5, 5.5);
        Query cover = StockQueries.cover(THREAT, 2, 2)
                .claiming(2)
                .orElse(Query.of("run", QueryGenerators.ring(querier(), 2, 3)).nearBest(1));
        Behavior<Object> both = Behaviors.named(
                "both",
                together(
                        cover.into(SPOT).sticky(0.2).every(0.03, 0.02),
                        Query.of("pick", QueryGenerators.known())
                                .score(-1, DISTANCE)
                                .claiming(0)
                                .into(Key.actor("pick"))
                                .then(Behaviors.waitSeconds(0.04))));
        for (int i = 0; i < 5; i++) {
            scene.agent(
                            6.5,
                            4.5 + i / 2.0,
                            i < 2
                                    ? both
                                    : Behaviors.named(
                                            "hider " + i, cover.into(SPOT).then(Move.to(SPOT))),
                            Walk.speed(30))
                    .board()
                    .set(FOE, foe);
        }
        scene.world.agents().get(1).thinkEvery(0.04);
        return scene.test
                .before(6, () -> foe.setPose(new Pose().at(6.5, 11)))
                .whenStopped(() ->
                        assertThat(scene.queries.claimant(new Vec(6.5, 4.5))).isNull());
    }

    @Test
    void aCrowdSurvivesBothSweeps() {
        new Sweep(12, () -> crowd(250)).interruptions().restores();
        new Sweep(8, () -> crowd(Integer.MAX_VALUE)).interruptions().restores();
    }

    @Test
    void aDamagedRunIsRefusedOrHarmless() {
        TestWorld test = crowd(250).step(5);
        byte[] good = test.world().save();
        // "queries", as a snapshot spells it.
        int start = new String(good, StandardCharsets.ISO_8859_1).indexOf("bjJdRJf");
        assertThat(start).isPositive();
        int refused = 0;
        for (int at = start + 11; at < good.length - 8; at++) {
            byte[] bad = good.clone();
            bad[at] ^= (byte) (1 << at % 3);
            ByteBuffer.wrap(bad).putLong(bad.length - 8, Checksum.of(bad, bad.length - 8));
            try {
                test.world().restore(bad);
                test.step(3);
            } catch (SnapshotException refusal) {
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    @Test
    void aChangedQueryRestartsItsAgentAndATunedOneDoesNot() {
        Function<Query, Stage> build = query -> {
            Stage scene = new Stage();
            scene.agent(0, 0, query.claiming(1).into(SPOT).every(1));
            return scene;
        };
        byte[] saved =
                build.apply(along(1).score(1, DISTANCE)).test.step().world().save();
        assertThat(build.apply(along(2, 3).score(-2, DISTANCE))
                        .world
                        .restore(saved)
                        .notes())
                .singleElement()
                .asString()
                .contains("its settings");
        Stage patched = build.apply(along(1).score(1, QueryTests.random()));
        assertThat(patched.world.restore(saved).restarted()).hasSize(1);
        assertThat(patched.queries.claimant(new Vec(1, 0))).isNull();
    }

    @Test
    void warmQueriesAllocateNothing() {
        for (int budget : new int[] {3000, Integer.MAX_VALUE}) {
            Stage scene = on(field());
            scene.queries.budget(budget);
            AiActor foe = scene.actor(THEM, 14.5, 5.5);
            Query cover = StockQueries.cover(QueryContexts.hostiles(), 4, 1)
                    .score(1, QueryTests.distanceTo(QueryContexts.allies(5)))
                    .claiming(1);
            Query pick = Query.of("pick", QueryGenerators.actors(querier(), 30))
                    .score(-1, QueryTests.pathLength(querier()))
                    .nearBest(0.5);
            for (int i = 0; i < 6; i++) {
                Behavior<Object> behavior = i < 2
                        ? cover.into(SPOT).sticky(0.2).every(0.05, 0.02)
                        : i < 4
                                ? StockQueries.flank(THREAT, 2, 5)
                                        .claiming(1)
                                        .into(SPOT)
                                        .then(Behaviors.waitSeconds(0.05))
                                : pick.into(Key.actor("pick"));
                scene.agent(5.5, 3.5 + i, behavior, Walk.speed(1).radius(0.3))
                        .board()
                        .set(FOE, foe);
            }
            QueryResult result = new QueryResult();
            Agent<?> first = scene.world.agents().get(0);
            scene.test
                    .beforeEach(update -> {
                        if (cover.run(first, result)) {
                            result.get(0);
                        }
                    })
                    .step(200);
            assertThat(Allocation.bytes(() -> scene.test.step(100))).isZero();
            assertThat(result.isFound()).isTrue();
        }
    }
}
