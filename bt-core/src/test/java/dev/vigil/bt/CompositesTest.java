package dev.vigil.bt;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.mapKey;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.bt.Abort.BOTH;
import static dev.vigil.bt.Abort.NONE;
import static dev.vigil.bt.Abort.SELF;
import static dev.vigil.bt.BehaviorTree.dynamic;
import static dev.vigil.bt.BehaviorTree.parallel;
import static dev.vigil.bt.BehaviorTree.parallelAll;
import static dev.vigil.bt.BehaviorTree.parallelAny;
import static dev.vigil.bt.BehaviorTree.selector;
import static dev.vigil.bt.BehaviorTree.shuffledSelector;
import static dev.vigil.bt.BehaviorTree.shuffledSequence;
import static dev.vigil.bt.BehaviorTree.simpleParallel;
import static dev.vigil.bt.BehaviorTree.simpleParallelDelayed;
import static dev.vigil.bt.BehaviorTree.tree;
import static dev.vigil.bt.BehaviorTree.weight;
import static dev.vigil.bt.BehaviorTree.weightedSelector;
import static dev.vigil.bt.BehaviorTree.when;
import static dev.vigil.bt.BehaviorTree.withService;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Key;
import dev.vigil.agent.ObjectKey;
import dev.vigil.agent.Service;
import dev.vigil.agent.TraceRecord;
import dev.vigil.testkit.CallLog;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CompositesTest extends TreeFixture {
    @Test
    void aSequenceThatRunsToItsEndAbortsNothingAndStartsAgainInTheNextUpdate() {
        expect(
                () -> spawn(sequence(run("A", 4), run("B", 1), run("C", 3))),
                starts("A"),
                "tick A",
                "tick A",
                succeeds("A") + ", " + does("B") + ", " + starts("C"),
                "tick C",
                succeeds("C"),
                starts("A"));
    }

    @Test
    void aSelectorRemembersItsChildAndStopsAtTheFirstSuccess() {
        expect(
                () -> spawn(sequence(tree("inner", selector(failing("A"), run("B", 2), run("C"))), run("After"))),
                fails("A") + ", " + starts("B"),
                succeeds("B") + ", " + starts("After"));
    }

    @Test
    void agentsThatShareADefinitionShareNoState() {
        expect(
                () -> {
                    Behavior<Object> tree = sequence(run("A", 3), run("Say", 1));
                    test.spawn(tree);
                    Agent<?> late = test.spawn(tree);
                    late.pause();
                    test.before(2, () -> {
                        if (late.isActive()) {
                            late.resume();
                        }
                    });
                },
                starts("A"),
                "tick A, " + starts("A"),
                succeeds("A") + ", " + does("Say") + ", tick A",
                starts("A") + ", " + succeeds("A") + ", " + does("Say"));
    }

    @Test
    void aParallelDoesNotRunAFinishedChildAgain() {
        expect(
                () -> spawn(sequence(parallelAll(run("A", 2), run("B", 3)), run("After"))),
                starts("A") + ", " + starts("B"),
                succeeds("A") + ", tick B",
                succeeds("B") + ", " + starts("After"));
    }

    @Test
    void noChildTicksOnceTheOutcomeOfAParallelIsSettled() {
        expect(
                () -> spawn(sequence(parallelAny(run("A"), run("B", 2), run("C")), run("After"))),
                starts("A") + ", " + starts("B") + ", " + starts("C"),
                "tick A, " + succeeds("B") + ", exit C aborted, " + switches("A", "After"));
    }

    @Test
    void aParallelFailsOnceItsQuotaIsOutOfReach() {
        expect(
                () -> spawn(selector(parallel(2, failing("A"), run("B").failsOn(2), run("C")), run("Else"))),
                fails("A") + ", " + starts("B") + ", " + starts("C"),
                "tick B, exit B failed, " + switches("C", "Else"));
    }

    @Test
    void aSimpleParallelRestartsItsBackgroundAndAbortsItAtTheEnd() {
        expect(
                () -> spawn(sequence(simpleParallel(run("Main", 3), run("Back", 2)), run("After"))),
                starts("Main") + ", " + starts("Back"),
                "tick Main, " + succeeds("Back") + ", " + starts("Back"),
                succeeds("Main") + ", " + switches("Back", "After"));
    }

    @Test
    void aDelayedSimpleParallelLetsTheBackgroundFinishAndKeepsTheMainResult() {
        expect(
                () -> spawn(selector(simpleParallelDelayed(run("Main").failsOn(2), run("Back", 3)), run("Else"))),
                starts("Main") + ", " + starts("Back"),
                "tick Main, exit Main failed, tick Back",
                succeeds("Back") + ", " + starts("Else"));
    }

    @Test
    void aServiceRunsBeforeTheGuardsBelowItAndThenOnItsInterval() {
        expect(
                () -> {
                    CallLog calls = test.calls();
                    Service<Object> look = Service.every(
                            2,
                            "look",
                            context -> {
                                calls.add("look");
                                context.set(NEAR, true);
                            },
                            NEAR);
                    spawn(sequence(withService(look, when(NEAR.isTrue(), SELF, run("A", 4))), run("After")));
                },
                "look, " + starts("A"),
                "tick A",
                "look, tick A",
                succeeds("A") + ", " + starts("After"),
                "tick After");
    }

    @Test
    void jitterVariesTheIntervalOfAServiceWithinItsBounds() {
        List<Double> times = new ArrayList<>();
        spawn(withService(
                Service.every(
                        1, 0.5, "look", context -> times.add(context.world().time())),
                idle()));
        test.dt(1.0 / 64).run(200);
        DoubleSummaryStatistics gaps = IntStream.range(1, times.size())
                .mapToDouble(i -> times.get(i) - times.get(i - 1))
                .summaryStatistics();
        assertThat(gaps.getMin()).isBetween(0.48, 0.6);
        assertThat(gaps.getMax()).isBetween(1.4, 1.52);
    }

    @Test
    void aDynamicSubtreeFollowsItsKeyAndFailsWithoutAnOption() {
        ObjectKey<Abort> mode = Key.enumeration("mode", Abort.class);
        expect(
                () -> spawn(selector(dynamic(mode, run("self"), run("both")), run("Else")))
                        .at(1, board -> board.set(mode, SELF))
                        .at(3, board -> board.set(mode, BOTH))
                        .at(4, board -> board.set(mode, NONE)),
                starts("self"),
                "tick self",
                switches("self", "both"),
                switches("both", "Else"));
    }

    @Test
    void aDynamicSubtreeCanBePickedByTheOptionItself() {
        ObjectKey<Object> job = Key.object("job", Object.class);
        Behavior<Object> second = run("B");
        spawn(dynamic(job, run("A"), second)).at(1, board -> board.set(job, second));
        test.step().calls().expect("enter B", "tick B");
    }

    @Test
    void aGuardInASubtreeObservesTheMappedKey() {
        expect(
                () -> spawn(selector(mapKey(NEAR, ALARM, tree("react", when(NEAR.isTrue(), BOTH, run("A")))), run("B")))
                        .at(2, NEAR, true)
                        .at(3, ALARM, true),
                starts("B"),
                "tick B",
                switches("B", "A"));
    }

    /** The share of each order in which the children were entered, over many updates. */
    private Map<String, Double> orders(Behavior<Object> tree) {
        int updates = 12_000;
        Map<String, Double> shares = new TreeMap<>();
        spawn(tree);
        for (int i = 0; i < updates; i++) {
            String order = test.step().calls().take().stream()
                    .filter(call -> call.startsWith("enter "))
                    .map(call -> call.substring(6))
                    .collect(Collectors.joining());
            shares.merge(order, 1.0 / updates, Double::sum);
        }
        return shares;
    }

    private static void assertEven(Map<String, Double> orders) {
        assertThat(orders).containsOnlyKeys("ABC", "ACB", "BAC", "BCA", "CAB", "CBA");
        assertThat(orders.values()).allSatisfy(share -> assertThat(share).isCloseTo(1.0 / 6, within(0.015)));
    }

    @Test
    void aShuffledSelectorDrawsEveryOrderEqually() {
        assertEven(orders(shuffledSelector(failing("A"), failing("B"), failing("C"))));
    }

    @Test
    void aShuffledSequenceDrawsEveryOrderEqually() {
        assertEven(orders(shuffledSequence(run("A", 1), run("B", 1), run("C", 1))));
    }

    @Test
    void aWeightedSelectorDrawsEachPlaceByWeight() {
        Map<String, Double> orders =
                orders(weightedSelector(weight(6, failing("A")), weight(3, run("B", 1)), weight(1, run("C", 1))));
        Map<String, Double> expected = Map.of("AB", 0.45, "AC", 0.15, "B", 0.3, "C", 0.1);
        assertThat(orders).hasSameSizeAs(expected);
        expected.forEach((order, share) -> assertThat(orders.get(order)).isCloseTo(share, within(0.015)));
    }

    @Test
    void aHugeWeightLeavesTheOthersTheirProportions() {
        assertThat(orders(weightedSelector(weight(1e30, failing("A")), weight(1, run("B", 1)), weight(1, run("C", 1))))
                        .get("AB"))
                .isCloseTo(0.5, within(0.02));
    }

    @Test
    void priorityInAShuffledSelectorFollowsTheDrawnOrder() {
        Behavior<Object> tree = shuffledSelector(run("B"), when(ALARM.isTrue(), BOTH, run("Flee")));
        List<TraceRecord> trace = test.trace();
        for (int i = 0; i < 40; i++) {
            spawn(tree).at(2, ALARM, true);
        }
        test.step(2);
        List<AiActor> askedFirst = trace.stream()
                .filter(BranchRefused.class::isInstance)
                .map(TraceRecord::actor)
                .toList();
        assertThat(askedFirst).hasSizeBetween(10, 30);
        assertThat(test.world().agents())
                .allSatisfy(agent -> assertThat(agent.isRunning("Flee")).isEqualTo(askedFirst.contains(agent.actor())));
    }
}
