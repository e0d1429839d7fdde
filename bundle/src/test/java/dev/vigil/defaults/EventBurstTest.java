package dev.vigil.defaults;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.task;
import static dev.vigil.agent.Behaviors.uninterruptible;
import static dev.vigil.agent.Behaviors.waitFor;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.bt.BehaviorTree.parallelAll;
import static dev.vigil.bt.BehaviorTree.parallelAny;
import static dev.vigil.bt.BehaviorTree.selector;
import static dev.vigil.bt.BehaviorTree.when;
import static dev.vigil.bt.Decorators.repeatForever;
import static dev.vigil.bt.Decorators.timeLimit;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.IntKey;
import dev.vigil.agent.Key;
import dev.vigil.agent.Profiler;
import dev.vigil.agent.TraceRecord;
import dev.vigil.bt.Abort;
import dev.vigil.statetree.Priority;
import dev.vigil.statetree.StateTree;
import dev.vigil.testkit.Sweep;
import dev.vigil.testkit.TestWorld;
import dev.vigil.utility.Brain;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A burst of the game's own events is handled one by one, whatever waits for them. */
class EventBurstTest {
    private static final GameTag COIN = GameTag.of("coin");
    private static final GameTag GEM = GameTag.of("gem");
    private static final GameTag DONE = GameTag.of("done");
    private static final IntKey COINS = Key.integer("coins");
    private static final IntKey GEMS = Key.integer("gems");
    private static final Behavior<Object> COUNT = add(COINS);
    private static final Behavior<Object> SLOW = sequence(COUNT, waitSeconds(0.3));

    private final TestWorld test = new TestWorld().dt(0.1);

    private static Behavior<Object> add(IntKey key) {
        return action("count", context -> context.set(key, context.get(key) + 1));
    }

    private static StateTree.Builder<Object> listening() {
        return StateTree.named("tree").state("idle", s -> s.on(COIN).goTo("count"));
    }

    private static Behavior<Object> counting(Behavior<Object> handler) {
        return listening().state("count", s -> s.run(handler)).build();
    }

    static Stream<Named<Behavior<Object>>> counters() {
        Behavior<Object> one = sequence(waitFor(COIN), COUNT);
        Behavior<Object> reader = task("reader", context -> {
            while (context.nextEvent(COIN) != null) {
                context.set(GEMS, context.get(GEMS) + 1);
            }
            return context.sleepUntil(COIN);
        });
        return Stream.of(
                Named.of("a top behavior that starts again", one),
                Named.of("a loop", repeatForever(one)),
                Named.of("a slow loop", repeatForever(sequence(waitFor(COIN), SLOW))),
                Named.of("two waits in turn", repeatForever(sequence(waitFor(COIN), SLOW, waitFor(COIN), SLOW))),
                Named.of("a loop with a time limit", repeatForever(sequence(timeLimit(99, waitFor(COIN)), SLOW))),
                Named.of("a loop after a reader", parallelAll(reader, repeatForever(one))),
                Named.of("a loop before a reader", parallelAll(repeatForever(one), reader)),
                Named.of("a race of two waits", sequence(parallelAny(waitFor(GEM), waitFor(COIN)), SLOW)),
                Named.of(
                        "a brain",
                        Brain.named("brain")
                                .action("collect", one, a -> a.weight(1))
                                .build()),
                Named.of("a state", counting(COUNT)),
                Named.of(
                        "two states in turn",
                        StateTree.named("tree")
                                .state("idle", s -> s.on(COIN).goTo("odd"))
                                .state("odd", s -> s.background(COUNT).on(COIN).goTo("even"))
                                .state("even", s -> s.background(COUNT).on(COIN).goTo("odd"))
                                .build()),
                Named.of("a slow state", counting(SLOW)),
                Named.of("an uninterruptible state", counting(uninterruptible(1, SLOW))),
                Named.of(
                        "a state beside a reader",
                        listening()
                                .background(reader)
                                .state("count", s -> s.run(SLOW))
                                .build()),
                Named.of(
                        "a state with a timer",
                        listening()
                                .state(
                                        "count",
                                        s -> s.background(COUNT).after(0.2).goBack())
                                .build()),
                Named.of(
                        "a state that ends its tree",
                        listening()
                                .state("count", s -> s.run(SLOW).onDone().succeed())
                                .build()),
                Named.of(
                        "a transition on the root",
                        StateTree.named("tree")
                                .on(COIN)
                                .goTo("count")
                                .state("idle", s -> s.run(idle()))
                                .state("count", s -> s.run(COUNT))
                                .build()),
                Named.of(
                        "a restart",
                        StateTree.named("tree")
                                .on(COIN)
                                .restart()
                                .goTo("count")
                                .state("idle", s -> s.run(idle()))
                                .state("count", s -> s.background(COUNT))
                                .build()),
                Named.of(
                        "a state that waits",
                        StateTree.named("tree")
                                .state(
                                        "idle",
                                        s -> s.run(waitFor(COIN)).onSuccess().goTo("count"))
                                .state("count", s -> s.run(SLOW))
                                .build()),
                Named.of(
                        "an inner tree",
                        StateTree.named("outer")
                                .state("shop", s -> s.run(counting(SLOW)))
                                .build()));
    }

    private static void send(Agent<?> agent, GameTag tag, int count) {
        IntStream.rangeClosed(1, count).forEach(i -> agent.send(tag).number(i));
    }

    @ParameterizedTest
    @MethodSource("counters")
    void fiveCoinsCountFiveAtAnyThinkRate(Behavior<Object> counter) {
        for (double interval : new double[] {0, 0.25, 1}) {
            Agent<AiActor> agent = test.spawn(counter);
            agent.thinkEvery(interval);
            for (int burst = 1; burst <= 2; burst++) {
                send(agent, COIN, 5);
                test.run(30);
                assertThat(agent.board().get(COINS)).as("every %s s", interval).isEqualTo(5 * burst);
                assertThat(agent.eventRoom()).isEqualTo(256);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("counters")
    void anInterruptionInAnyUpdateLosesNoCoin(Behavior<Object> counter) {
        for (int update = 0; update < 12; update++) {
            Agent<AiActor> agent = test.spawn(counter);
            test.step();
            send(agent, COIN, 5);
            test.step(update);
            agent.interrupt("a stagger");
            test.run(5);
            assertThat(agent.board().get(COINS)).as("update %d", update).isEqualTo(5);
        }
    }

    @ParameterizedTest
    @MethodSource("counters")
    void aBurstCanBeSavedAtAnyMoment(Behavior<Object> counter) {
        new Sweep(16, () -> {
                    TestWorld scene = new TestWorld().dt(0.1);
                    scene.spawn(counter);
                    return scene.before(2, () -> scene.world().agents().forEach(agent -> send(agent, COIN, 4)));
                })
                .restores()
                .interruptions();
    }

    @Test
    void aCoinInEveryUpdateCountsFromTheFirstOn() {
        Agent<AiActor> agent = test.spawn(counting(COUNT));
        test.beforeEach(update -> agent.send(COIN)).step(10);
        assertThat(agent.board().get(COINS)).isEqualTo(10);
    }

    @Test
    void aDelayedTransitionIsTakenForEachCoin() {
        fiveCoinsCountFiveAtAnyThinkRate(StateTree.named("tree")
                .state("idle", s -> s.on(COIN).delayedBy(0.2).goTo("count"))
                .state("count", s -> s.run(COUNT))
                .build());
    }

    @Test
    void eachStateIsEnteredWithItsOwnEventInOrder() {
        List<Double> numbers = new ArrayList<>();
        send(
                test.spawn(counting(
                        sequence(action("note", c -> numbers.add(c.event().number())), SLOW))),
                COIN,
                4);
        test.run(3);
        assertThat(numbers).containsExactly(1.0, 2.0, 3.0, 4.0);
    }

    @Test
    void aMixedBurstReachesEachHandler() {
        Behavior<Object> fromIdle = StateTree.named("from idle")
                .state("idle", s -> s.on(COIN).goTo("coin").on(GEM).goTo("gem"))
                .state("coin", s -> s.run(SLOW))
                .state("gem", s -> s.run(add(GEMS)))
                .build();
        Behavior<Object> fromAnywhere = StateTree.named("from anywhere")
                .on(COIN)
                .goTo("coin")
                .on(GEM)
                .goTo("gem")
                .state("idle", s -> s.run(idle()))
                .state("coin", s -> s.run(COUNT))
                .state("gem", s -> s.run(add(GEMS)))
                .build();
        for (Behavior<Object> tree : List.of(fromIdle, fromAnywhere)) {
            Agent<AiActor> agent = test.spawn(tree);
            List.of(COIN, GEM, GEM, COIN, COIN, GEM, COIN).forEach(agent::send);
            test.run(5);
            assertThat(List.of(agent.board().get(COINS), agent.board().get(GEMS)))
                    .containsExactly(4, 3);
        }
    }

    @Test
    void twoLoopsOfDifferentSpeedsEachGetEveryCoin() {
        Agent<AiActor> agent = test.spawn(parallelAll(
                repeatForever(sequence(waitFor(COIN), SLOW)), repeatForever(sequence(waitFor(COIN), add(GEMS)))));
        send(agent, COIN, 5);
        test.run(5);
        assertThat(List.of(agent.board().get(COINS), agent.board().get(GEMS))).containsExactly(5, 5);
    }

    @Test
    void theLoserOfARaceForOneCoinDoesNotCountItAgain() {
        Agent<AiActor> agent = test.spawn(sequence(parallelAny(waitFor(COIN), waitFor(COIN)), SLOW));
        test.step();
        send(agent, COIN, 5);
        test.run(5);
        assertThat(agent.board().get(COINS)).isEqualTo(5);
    }

    @Test
    void aHandlerCanWaitForTheGameAndCostsNoThinkMeanwhile() {
        Agent<AiActor> agent = test.spawn(listening()
                .state("count", s -> s.background(COUNT).on(DONE).goTo("idle"))
                .build());
        send(agent, COIN, 3);
        for (int coins = 1; coins <= 3; coins++) {
            test.step(3);
            assertThat(thinksInASecond()).isZero();
            assertThat(agent.board().get(COINS)).isEqualTo(coins);
            agent.send(DONE);
        }
    }

    private double thinksInASecond() {
        Profiler profiler = Profiler.start(test.world(), () -> 0);
        test.run(1);
        profiler.stop();
        return profiler.counts().stream()
                .filter(meter -> meter.name().equals("thinks"))
                .findFirst()
                .orElseThrow()
                .max();
    }

    @Test
    void aSecondOpenDoesNotUndoTheCloseBehindIt() {
        Agent<AiActor> agent = test.spawn(StateTree.named("door")
                .state("shut", s -> s.on(COIN).goTo("open"))
                .state("open", s -> s.on(DONE).goTo("shut"))
                .build());
        test.step();
        List.of(COIN, COIN, DONE).forEach(agent::send);
        test.run(1);
        assertThat(agent.isRunning("shut")).isTrue();
    }

    @Test
    void aCoinThatFindsNobodyListeningJoinsThoseThatWaitOrElseIsDropped() {
        for (Behavior<Object> counter : List.of(counting(SLOW), repeatForever(sequence(waitFor(COIN), SLOW)))) {
            for (int first : new int[] {1, 5}) {
                Agent<AiActor> agent = test.spawn(counter);
                send(agent, COIN, first);
                test.step();
                send(agent, COIN, 5);
                test.run(5);
                assertThat(agent.board().get(COINS)).isEqualTo(first == 1 ? 1 : 10);
            }
        }
    }

    @Test
    void aGameThatSendsTwiceInEveryFrameIsNotAnsweredForLongAfterwards() {
        Agent<AiActor> agent = test.spawn(counting(sequence(COUNT, waitSeconds(2))));
        for (int i = 0; i < 50; i++) {
            send(agent, COIN, 2);
            test.step();
        }
        test.run(20);
        assertThat(agent.isRunning("idle")).isTrue();
        assertThat(agent.eventRoom()).isEqualTo(256);
    }

    @Test
    void anEventLapsesIfItsListenerStaysAwayForTenSecondsNotCountingAPause() {
        List<TraceRecord> trace = test.trace();
        for (double seconds : new double[] {9, 11}) {
            Behavior<Object> handler = sequence(COUNT, waitSeconds(seconds));
            for (Behavior<Object> counter :
                    List.of(counting(handler), repeatForever(sequence(waitFor(COIN), handler)))) {
                Agent<AiActor> agent = test.spawn(counter);
                send(agent, COIN, 3);
                test.step();
                agent.pause();
                test.run(seconds == 9 ? 30 : 0);
                agent.resume();
                test.run(40);
                assertThat(agent.board().get(COINS)).isEqualTo(seconds == 9 ? 3 : 1);
            }
        }
        assertThat(trace)
                .filteredOn(record -> record.cause().contains("did not come back"))
                .hasSize(4);
    }

    @Test
    void coinsWaitForAnEventOfAHigherPriorityToBeDealtWith() {
        Agent<AiActor> agent = test.spawn(listening()
                .on(GEM)
                .priority(Priority.HIGH)
                .goTo("gem")
                .state("count", s -> s.run(COUNT))
                .state("gem", s -> s.run(sequence(add(GEMS), waitSeconds(1))))
                .build());
        send(agent, COIN, 5);
        agent.send(GEM);
        test.run(0.5);
        assertThat(List.of(agent.board().get(COINS), agent.board().get(GEMS))).containsExactly(0, 1);
        test.run(2);
        assertThat(agent.board().get(COINS)).isEqualTo(5);
    }

    @Test
    void aHandlerCanSwallowTheRestOfItsBurst() {
        Agent<AiActor> agent = test.spawn(
                listening().state("count", s -> s.run(SLOW).on(COIN).swallow()).build());
        send(agent, COIN, 5);
        test.run(3);
        assertThat(agent.board().get(COINS)).isOne();
    }

    @Test
    void anAbortDropsWhatComesWithItButNotABurstThatIsUnderWay() {
        for (Behavior<Object> counter : List.of(counting(SLOW), repeatForever(sequence(waitFor(COIN), SLOW)))) {
            for (int delay = 0; delay <= 5; delay++) {
                Agent<AiActor> agent = test.spawn(selector(when(GEMS.is(1), Abort.BOTH, idle()), counter));
                test.step();
                send(agent, COIN, 5);
                test.step(delay);
                agent.board().set(GEMS, 1);
                test.run(1);
                agent.board().set(GEMS, 0);
                test.run(3);
                assertThat(agent.board().get(COINS)).isEqualTo(delay == 0 ? 0 : 5);
            }
        }
    }

    @Test
    void eventsWhoseListenerNeverComesBackGiveWayToNewOnesWithAWarning() {
        Agent<AiActor> agent = test.spawn(sequence(waitFor(COIN), repeatForever(sequence(waitFor(GEM), add(GEMS)))));
        List<TraceRecord> trace = test.trace();
        send(agent, COIN, 256);
        test.step();
        send(agent, GEM, 5);
        test.run(1);
        assertThat(agent.board().get(GEMS)).isEqualTo(5);
        assertThat(trace)
                .filteredOn(TraceRecord.Warning.class::isInstance)
                .singleElement()
                .asString()
                .contains("coin");
    }

    @Test
    void aNewBehaviorDoesNotInheritWhatWaitedForTheOldOne() {
        for (Behavior<Object> counter : List.of(counting(SLOW), repeatForever(sequence(waitFor(COIN), SLOW)))) {
            Agent<AiActor> agent = test.spawn(counter);
            send(agent, COIN, 5);
            test.step();
            agent.setBehavior(counting(COUNT));
            test.run(3);
            assertThat(agent.board().get(COINS)).isOne();
            assertThat(agent.eventRoom()).isEqualTo(256);
        }
    }
}
