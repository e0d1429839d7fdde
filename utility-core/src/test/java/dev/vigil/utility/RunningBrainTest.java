package dev.vigil.utility;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.mapKey;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.uninterruptible;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.utility.Considerations.gauge;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AgentException;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.DoubleKey;
import dev.vigil.agent.Faction;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Key;
import dev.vigil.agent.Lease;
import dev.vigil.agent.ObjectKey;
import dev.vigil.agent.Space;
import dev.vigil.agent.Status;
import dev.vigil.agent.internal.util.Hashing;
import dev.vigil.testkit.Allocation;
import dev.vigil.testkit.CallLog;
import dev.vigil.testkit.ScriptedTask;
import dev.vigil.testkit.Sweep;
import dev.vigil.testkit.TestWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The brain as a behavior. */
class RunningBrainTest {
    private static final DoubleKey THIRST = Key.number("thirst");
    private static final DoubleKey HUNGER = Key.number("hunger");
    private static final ObjectKey<String> FOOD = Key.string("food");
    private static final ActorKey TARGET = Key.actor("target");
    private static final BoolKey CAKE = Key.bool("cake");
    private static final GameTag ALARM = GameTag.of("alarm");

    private final TestWorld test = new TestWorld();
    private final CallLog calls = test.calls();

    private static Brain.Builder<Object> needs(Behavior<Object> drink, Behavior<Object> eat) {
        return Brain.named("needs")
                .action("drink", drink, a -> a.consider(gauge(THIRST, 0, 1)))
                .action("eat", eat, a -> a.consider(gauge(HUNGER, 0, 1)));
    }

    private static Brain.Builder<Object> needs(TestWorld test) {
        return needs(
                test.calls().task("drink").holdsLease(),
                test.calls().task("eat").holdsLease());
    }

    private static Agent<AiActor> spawn(TestWorld test, Behavior<Object> brain, double thirst, double hunger) {
        Agent<AiActor> agent = test.spawn(brain);
        agent.board().set(THIRST, thirst);
        agent.board().set(HUNGER, hunger);
        return agent;
    }

    private static void play(int updates, Supplier<TestWorld> scenario, String... expected) {
        scenario.get().step(updates).calls().expectIgnoringTicks(expected);
        new Sweep(updates, scenario).interruptions().restores();
    }

    private List<ChoiceChanged> changes() {
        return test.trace().stream()
                .filter(ChoiceChanged.class::isInstance)
                .map(ChoiceChanged.class::cast)
                .toList();
    }

    @Test
    void anEqualRivalDoesNotTakeOver() {
        play(
                8,
                () -> {
                    TestWorld test = new TestWorld();
                    Agent<AiActor> agent =
                            spawn(test, needs(test).decideEvery(0.03).build(), 0.1, 0.8);
                    return test.before(3, () -> agent.board().set(THIRST, 0.8));
                },
                "enter eat");
    }

    @Test
    void aBetterTargetRestartsTheAction() {
        play(
                8,
                () -> {
                    TestWorld test = new TestWorld();
                    CallLog calls = test.calls();
                    Behavior<Object> fetch = calls.task("fetch")
                            .holdsLease()
                            .onEnter(context -> calls.add("for " + context.get(FOOD)))
                            .onExit(context -> calls.add("drop " + context.get(FOOD)));
                    Candidates<Object, String> pantry = (facts, out) -> {
                        out.add("apple");
                        out.add(facts.get(CAKE) ? "cake" : null);
                    };
                    Agent<AiActor> agent = test.spawn(Brain.named("forage")
                            .action(
                                    "fetch",
                                    fetch,
                                    a -> a.forEach(FOOD, pantry)
                                            .cooldown(9)
                                            .consider(
                                                    "taste",
                                                    facts -> facts.get(FOOD).equals("cake") ? 0.9 : 0.4))
                            .decideEvery(0.03)
                            .build());
                    return test.before(3, () -> agent.board().set(CAKE, true));
                },
                "enter fetch",
                "for apple",
                "exit fetch aborted",
                "drop apple",
                "release fetch",
                "enter fetch",
                "for cake");
    }

    @Test
    void aRivalMayWinAtAnyPointOfASequence() {
        String[][] expected = {
            {"enter drink"},
            {"enter run", "exit run aborted", "release run", "enter drink"},
            {"enter run", "exit run succeeded", "release run", "enter b", "exit b aborted", "enter drink"},
            {
                "enter run",
                "exit run succeeded",
                "release run",
                "enter b",
                "exit b succeeded",
                "enter run",
                "exit run aborted",
                "release run",
                "enter drink"
            }
        };
        for (int k = 1; k <= expected.length; k++) {
            int update = k;
            play(
                    6,
                    () -> {
                        TestWorld test = new TestWorld();
                        CallLog calls = test.calls();
                        Behavior<Object> eat = sequence(
                                calls.task("run").holdsLease().succeedsOn(2),
                                calls.task("b").succeedsOn(2));
                        Agent<AiActor> agent = spawn(
                                test,
                                needs(calls.task("drink"), eat).decideOn(ALARM).build(),
                                0,
                                0.5);
                        return test.before(update, () -> {
                            agent.board().set(THIRST, 1);
                            agent.send(ALARM);
                        });
                    },
                    expected[k - 1]);
        }
    }

    @Test
    void itDecidesOnItsIntervalAtAnyFrameRateAndACrowdIsSpreadOut() {
        for (int rate : new int[] {20, 60, 144}) {
            TestWorld test = new TestWorld().dt(1.0 / rate);
            int[] decisions = {0};
            Brain<Object> brain = Brain.named("b")
                    .action("rest", idle(), a -> a.consider("c", facts -> ++decisions[0]))
                    .decideEvery(0.5)
                    .build();
            for (int i = 0; i < 100; i++) {
                test.spawn(brain);
            }
            test.step(rate);
            decisions[0] = 0;
            test.step(rate / 4);
            assertThat(decisions[0]).isBetween(45, 55);
            test.step(4 * rate - rate / 4);
            assertThat(decisions[0]).isEqualTo(800);
        }
    }

    @Test
    void withoutATimerOnlyAnEventMakesItDecide() {
        test.trace();
        Agent<AiActor> agent = spawn(
                test,
                needs(test)
                        .decideEvery(Double.POSITIVE_INFINITY)
                        .decideOn(ALARM)
                        .build(),
                0,
                0.5);
        test.step();
        agent.board().set(THIRST, 1);
        agent.send(GameTag.of("other"));
        test.run(5);
        calls.expectIgnoringTicks("enter eat");
        agent.send(GameTag.of("alarm.fire"));
        test.step();
        calls.expect("exit eat aborted", "release eat", "enter drink", "tick drink");
        assertThat(changes())
                .extracting(record -> record.describe() + ": " + record.cause())
                .containsExactly("chose eat at 0.5: it began", "chose drink at 1 after eat: event alarm");
        assertThat(changes().get(1).breakdown().lines())
                .containsExactly("> drink 1: thirst 1", "- eat 0.5, running: hunger 0.5");
    }

    @Test
    void theNextActionStartsInTheUpdateInWhichTheLastEnds() {
        Behavior<Object> eat = calls.task("eat").succeedsOn(2).onExit(context -> context.set(HUNGER, 0));
        spawn(test, needs(calls.task("drink"), eat).build(), 0.2, 0.5);
        test.step(2);
        calls.expect("enter eat", "tick eat", "tick eat", "exit eat succeeded", "enter drink", "tick drink");
    }

    @Test
    void anInstantActionRunsOnceAnUpdate() {
        spawn(test, needs(calls.task("drink"), calls.task("eat").succeedsOn(1)).build(), 0.2, 0.5);
        test.step(2);
        calls.expectIgnoringTicks("enter eat", "exit eat succeeded", "enter eat", "exit eat succeeded");
    }

    @Test
    void aFailedActionLetsTheNextBestHaveATurn() {
        Agent<AiActor> agent = spawn(
                test,
                needs(calls.task("drink"), calls.task("eat").failsOn(1))
                        .decideEvery(100)
                        .build(),
                0.2,
                0.5);
        test.step(30);
        calls.expectIgnoringTicks("enter eat", "exit eat failed", "enter drink");
        assertThat(agent.explain()).contains("eat 0, cools down for another 0.02 s");
        test.step();
        calls.expectIgnoringTicks("exit drink aborted", "enter eat", "exit eat failed", "enter drink");
    }

    /** The times at which an action that scores best and always fails is tried, beside one that rests. */
    private static List<Double> attempts(Behavior<Object> rest, UnaryOperator<Brain.Builder<Object>> settings) {
        List<Double> times = new ArrayList<>();
        Behavior<Object> eat = Behaviors.task("eat", context -> {
            times.add(context.world().time() - 0.25);
            return Status.FAILURE;
        });
        TestWorld test = new TestWorld().dt(0.25);
        spawn(test, settings.apply(needs(rest, eat)).build(), 0.2, 0.5);
        test.run(24);
        return times;
    }

    @Test
    void retriesThatKeepFailingInterruptLessAndLessOften() {
        assertThat(attempts(waitSeconds(99), brain -> brain)).containsExactly(0.0, 0.5, 1.5, 3.5, 7.5, 15.5, 23.5);
        assertThat(attempts(waitSeconds(3), brain -> brain)).startsWith(0.0, 0.5, 1.5, 3.5, 6.5, 9.5, 12.5);
    }

    @Test
    void retriesKeepTheirPaceBesideIdlingOrWhenItIsSet() {
        assertThat(attempts(idle(), brain -> brain)).hasSize(48);
        assertThat(attempts(waitSeconds(99), brain -> brain.retryAfter(0.5))).hasSize(48);
    }

    @Test
    void aNapEndsWhateverKeepsFailingAboveIt() {
        List<Function<TestWorld, List<UtilityAction<Object>>>> failing = List.of(
                test -> List.of(UtilityAction.of("eat", sequence(waitSeconds(1), Behaviors.fail()))),
                test -> List.of(UtilityAction.of("eat", Behaviors.fail()), UtilityAction.of("drink", Behaviors.fail())),
                test -> List.of(fetch(test, "fetch", 0, "apple", "pear")));
        for (Function<TestWorld, List<UtilityAction<Object>>> actions : failing) {
            Supplier<TestWorld> scenario = () -> {
                TestWorld test = new TestWorld().dt(0.25);
                Brain.Builder<Object> brain = Brain.named("needs");
                actions.apply(test).forEach(brain::action);
                brain.action("nap", sequence(waitSeconds(3), Behaviors.set(CAKE, true)), a -> a.weight(0.1));
                test.spawn(brain.build());
                return test;
            };
            TestWorld played = scenario.get();
            played.runUntil(() -> played.world().agents().get(0).board().get(CAKE), 12);
            new Sweep(32, scenario).restores();
        }
    }

    @Test
    void aRetryThatWorksEndsTheLongerWaits() {
        Behavior<Object> eat = Behaviors.task("eat", context -> {
            calls.add("eat at " + (context.world().time() - 0.25));
            boolean cake = context.get(CAKE);
            context.clear(CAKE);
            return cake ? Status.SUCCESS : Status.FAILURE;
        });
        Agent<AiActor> agent = spawn(test.dt(0.25), needs(waitSeconds(99), eat).build(), 0.2, 0.5);
        test.run(7).calls().take();
        agent.board().set(CAKE, true);
        test.run(1.5).calls().expect("eat at 7.5", "eat at 7.75", "eat at 8.25");
    }

    /** An action that logs each food that it tries, and after a delay fails unless that is the plum. */
    private static UtilityAction<Object> fetch(TestWorld test, String name, double delay, String... foods) {
        Behavior<Object> fetch = sequence(
                Behaviors.action("try", context -> test.calls().add(context.get(FOOD))),
                delay == 0 ? Behaviors.succeed() : waitSeconds(delay),
                Behaviors.task("take", context -> context.get(FOOD).equals("plum") ? Status.RUNNING : Status.FAILURE));
        return UtilityAction.of(name, fetch).forEach(FOOD, Candidates.from(pawn -> List.of(foods)));
    }

    private static Supplier<TestWorld> forage(Function<TestWorld, List<UtilityAction<Object>>> actions) {
        return () -> {
            TestWorld test = new TestWorld().dt(0.1);
            Brain.Builder<Object> brain = Brain.named("forage");
            actions.apply(test).forEach(brain::action);
            test.spawn(brain.action("rest", test.calls().task("rest"), a -> a.weight(0.1))
                    .build());
            return test;
        };
    }

    @Test
    void targetsThatFailDoNotKeepAGoodOneWaiting() {
        for (double delay : new double[] {0, 0.7}) {
            play(
                    20,
                    forage(test -> List.of(fetch(test, "fetch", delay, "apple", "pear", "plum"))),
                    "apple",
                    "pear",
                    "plum");
        }
    }

    @Test
    void afterACooldownAnotherTargetIsTried() {
        play(
                12,
                forage(test -> List.of(fetch(test, "fetch", 0, "apple", "plum").cooldown(1))),
                "apple",
                "enter rest",
                "exit rest aborted",
                "plum");
    }

    @Test
    void eachActionHasItsOwnFailedTargets() {
        play(
                8,
                forage(test -> List.of(fetch(test, "pick", 0, "apple"), fetch(test, "buy", 0, "apple", "plum"))),
                "apple",
                "apple",
                "plum");
    }

    @Test
    void failedTargetsAreAllTriedAgainLater() {
        play(
                7,
                forage(test -> List.of(fetch(test, "fetch", 0, "apple", "pear"))),
                "apple",
                "pear",
                "enter rest",
                "exit rest aborted",
                "apple",
                "pear",
                "enter rest");
    }

    @Test
    void manyTargetsThatFailDoNotHideAGoodOne() {
        for (int count : new int[] {9, 40}) {
            String[] foods = Stream.concat(IntStream.range(0, count).mapToObj(i -> "nut " + i), Stream.of("plum"))
                    .toArray(String[]::new);
            play(3, forage(test -> List.of(fetch(test, "fetch", 0, foods))), foods);
            play(count + 2, forage(test -> List.of(fetch(test, "fetch", 0.1, foods))), foods);
        }
    }

    @Test
    void manyFailedTargetsAreTriedAgainWithoutAllocating() {
        List<String> nuts = IntStream.range(0, 20).mapToObj(i -> "nut " + i).toList();
        int[] tries = {0};
        test.spawn(Brain.named("forage")
                .action(
                        "fetch",
                        sequence(Behaviors.action("try", context -> tries[0]++), Behaviors.fail()),
                        a -> a.forEach(FOOD, Candidates.from(pawn -> nuts)))
                .waitForAction()
                .build());
        test.dt(0.25).step(4);
        assertThat(tries[0]).isEqualTo(40);
        assertThat(Allocation.bytes(() -> test.world().update(0.5))).isZero();
    }

    @Test
    void endlessTargetsThatFailAreBlamedOnTheAction() {
        int[] made = {0};
        Agent<AiActor> agent = test.spawn(Brain.named("forage")
                .action("fetch", Behaviors.fail(), a -> a.forEach(FOOD, (facts, out) -> out.add("nut " + made[0]++)))
                .action("rest", idle(), a -> a.weight(0.1))
                .build());
        test.step();
        assertThat(agent.isRunning("rest")).isTrue();
        assertThat(made[0]).isEqualTo(257);
    }

    @Test
    void aBadRandomScoreOrListIsNamed() {
        assertThatThrownBy(() -> Considerations.random(2)).hasMessageContaining("random");
        test.spawn(Brain.named("b")
                .action("fetch", idle(), a -> a.forEach(FOOD, Candidates.from(pawn -> null)))
                .build());
        assertThatThrownBy(test::step).hasMessageContaining("the list for Candidates.from must not be null");
    }

    @Test
    void withNoActionItFailsUnlessToldToWait() {
        test.trace();
        Agent<AiActor> failing = spawn(test, needs(test).build(), 0, 0);
        Agent<AiActor> waiting = spawn(test, needs(test).waitForAction().build(), 0, 0);
        test.step(3);
        assertThat(failing.isRunning("needs")).isFalse();
        assertThat(test.trace().toString()).contains("exited needs (failed): no action scores above 0");
        assertThat(waiting.isRunning("needs")).isTrue();
        assertThat(changes()).extracting(ChoiceChanged::describe).containsExactly("chose no action", "chose no action");
        waiting.board().set(HUNGER, 1);
        test.run(0.25);
        assertThat(waiting.isRunning("eat")).isTrue();
    }

    @Test
    void itCanEndWithItsAction() {
        spawn(
                test,
                sequence(
                        needs(idle(), calls.task("eat").succeedsOn(2))
                                .endWithAction()
                                .build(),
                        calls.task("after")),
                0,
                1);
        test.step(2);
        calls.expectIgnoringTicks("enter eat", "exit eat succeeded", "enter after");
    }

    @Test
    void aChangeThatAStayPutOffComesWhenTheStayEnds() {
        Agent<AiActor> agent = spawn(
                test,
                needs(test)
                        .stayAtLeast(1)
                        .decideEvery(Double.POSITIVE_INFINITY)
                        .decideOn(ALARM)
                        .build(),
                0,
                0.5);
        test.step();
        agent.board().set(THIRST, 1);
        agent.send(ALARM);
        test.step(59);
        calls.expectIgnoringTicks("enter eat");
        assertThat(agent.explain()).contains("> eat 0.5, running, stays for another 0.02 s");
        test.step();
        calls.expectIgnoringTicks("exit eat aborted", "release eat", "enter drink");
    }

    @Test
    void aCooldownOutlastsTheBrainsRun() {
        Agent<AiActor> agent = test.spawn(Brain.named("b")
                .action("shout", calls.task("shout"), a -> a.cooldown(1))
                .action("rest", calls.task("rest"), a -> a.weight(0.1))
                .build());
        test.step();
        agent.interrupt("staggered");
        test.step(59);
        calls.expectIgnoringTicks("enter shout", "exit shout aborted", "enter rest");
        test.step();
        calls.expectIgnoringTicks("exit rest aborted", "enter shout");
    }

    @Test
    void aChangeOfMindWaitsForUninterruptibleWork() {
        play(
                8,
                () -> {
                    TestWorld test = new TestWorld();
                    CallLog calls = test.calls();
                    Behavior<Object> eat =
                            sequence(uninterruptible(1, calls.task("swallow").succeedsOn(5)), calls.task("chew"));
                    Agent<AiActor> agent = spawn(
                            test,
                            needs(calls.task("drink"), eat).decideOn(ALARM).build(),
                            0,
                            0.5);
                    return test.before(2, () -> {
                        agent.board().set(THIRST, 1);
                        agent.send(ALARM);
                    });
                },
                "enter swallow",
                "exit swallow succeeded",
                "enter drink");
    }

    @Test
    void aRemovedTargetIsReplacedAtOnceThroughAMappedKey() {
        ActorKey prey = Key.actor("prey");
        AiActor first = test.world().add(Faction.of("them"));
        AiActor second = test.world().add(Faction.of("them"));
        Brain<Object> brain = Brain.named("hunt")
                .action(
                        "chase",
                        calls.task("chase"),
                        a -> a.forEach(TARGET, Candidates.known()).when(TARGET.isSet()))
                .decideEvery(Double.POSITIVE_INFINITY)
                .build();
        Agent<AiActor> agent = test.spawn(mapKey(TARGET, prey, brain));
        test.step(3);
        assertThat(agent.board().get(prey)).isSameAs(first);
        first.remove();
        test.step();
        calls.expectIgnoringTicks("enter chase", "exit chase aborted", "enter chase");
        assertThat(agent.board().get(prey)).isSameAs(second);
        assertThat(brain.bestAction(agent)).hasToString("chase");
        assertThat(brain.breakdown(agent).chosen().target()).isSameAs(second);
    }

    @Test
    void anActionThatASystemAbortsCountsAsFailed() {
        Lease table = () -> {};
        Behavior<Object> eat = calls.task("eat").onEnter(context -> context.hold(table));
        Agent<AiActor> agent = spawn(test, needs(calls.task("drink"), eat).build(), 0.2, 0.5);
        test.step();
        agent.abort(table, "the table was taken");
        test.step();
        calls.expectIgnoringTicks("enter eat", "exit eat aborted", "enter drink");
    }

    @Test
    void aConsiderationThatThrowsCrashesItsAgent() {
        Agent<AiActor> agent = test.spawn(Brain.named("b")
                .action(
                        "eat",
                        calls.task("eat"),
                        a -> a.consider(
                                "c", facts -> facts.get(CAKE) ? facts.get(FOOD).length() : 1))
                .decideEvery(0)
                .build());
        test.step();
        agent.board().set(CAKE, true);
        assertThatThrownBy(test::step)
                .isInstanceOf(AgentException.class)
                .hasCauseInstanceOf(NullPointerException.class);
        calls.expectIgnoringTicks("enter eat", "exit eat crashed");
    }

    /** Two agents with every feature drawn at random, and a game that keeps changing their needs. */
    private static TestWorld busy(long seed, boolean scripted) {
        SplittableRandom random = new SplittableRandom(seed);
        TestWorld test = new TestWorld(AiWorld.builder(Space.XY).seed(seed).build());
        Brain.Builder<Object> builder = Brain.named("busy")
                .pick(Picker.byRank(random.nextBoolean() ? Picker.best() : Picker.nearBest(0.5)))
                .decideEvery(new double[] {0, 0.05, 0.1, Double.POSITIVE_INFINITY}[random.nextInt(4)])
                .decideOn(ALARM)
                .retryAfter(0.05)
                .runningBonus(1.1);
        for (int i = 0; i < 4; i++) {
            ScriptedTask task = test.calls().task("t" + i).holdsLease();
            Behavior<Object> leaf = !scripted
                    ? waitSeconds(0.02, 0.1)
                    : random.nextBoolean() ? task.succeedsOn(random.nextInt(1, 6)) : task.failsOn(random.nextInt(1, 6));
            UtilityAction<Object> action = UtilityAction.of(
                    "a" + i,
                    switch (random.nextInt(5)) {
                        case 0 -> sequence(uninterruptible(0.05, leaf), waitSeconds(0.03));
                        case 1 -> sequence(leaf, Behaviors.send(ALARM), leaf);
                        case 2 -> sequence(leaf, Behaviors.clear(TARGET), leaf);
                        default -> leaf;
                    });
            if (random.nextBoolean()) {
                action.forEach(TARGET, Candidates.known());
            }
            builder.action(action.consider(gauge(random.nextBoolean() ? HUNGER : THIRST, 0, 1))
                    .consider(Considerations.random(0.5))
                    .rank(random.nextInt(5) / 4)
                    .cooldown(0.04 * random.nextInt(2))
                    .stayAtLeast(0.06 * random.nextInt(2)));
        }
        Brain<Object> brain = (random.nextBoolean() ? builder.waitForAction() : builder).build();
        test.world().add(Faction.of("them"));
        List<Agent<AiActor>> agents = List.of(test.spawn(brain), test.spawn(brain));
        return test.beforeEach(update -> {
            long draw = Hashing.fold(seed, update);
            Agent<AiActor> agent = agents.get(update & 1);
            agent.board().set((draw & 1) == 0 ? HUNGER : THIRST, Math.max(0, Hashing.unit(draw) - 0.2));
            if ((draw & 6) == 0) {
                agent.send(ALARM);
            }
        });
    }

    @Test
    void randomBrainsPassBothSweeps() {
        for (long seed = 0; seed < 25; seed++) {
            long given = seed;
            Sweep sweep = new Sweep(20, () -> busy(given, true)).restores();
            if (seed < 5) {
                sweep.interruptions();
            }
        }
    }

    @Test
    void sleepingTracingAndExplainingChangeNothing() {
        for (long seed = 0; seed < 60; seed++) {
            TestWorld plain = busy(seed, true);
            TestWorld watched = busy(seed, true);
            watched.trace();
            for (int update = 0; update < 60; update++) {
                watched.world().agents().forEach(Agent::explain);
                // A restore wakes every agent.
                watched.world().restore(watched.world().save());
                watched.calls().take();
                assertThat(watched.step().calls().take())
                        .as("seed %d, update %d", seed, update)
                        .isEqualTo(plain.step().calls().take());
            }
        }
    }

    @Test
    void aWarmUpdateAllocatesNothing() {
        for (long seed = 0; seed < 6; seed++) {
            TestWorld test = busy(seed, false).step(1000);
            assertThat(Allocation.bytes(() -> test.step(500))).isZero();
        }
    }
}
