package dev.vigil.bt;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.clear;
import static dev.vigil.agent.Behaviors.fail;
import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.play;
import static dev.vigil.agent.Behaviors.send;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.set;
import static dev.vigil.agent.Behaviors.succeed;
import static dev.vigil.agent.Behaviors.task;
import static dev.vigil.agent.Behaviors.uninterruptible;
import static dev.vigil.agent.Behaviors.waitFor;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.agent.Behaviors.waitUntil;
import static dev.vigil.bt.Abort.BOTH;
import static dev.vigil.bt.Abort.LOWER_PRIORITY;
import static dev.vigil.bt.Abort.NONE;
import static dev.vigil.bt.BehaviorTree.dynamic;
import static dev.vigil.bt.BehaviorTree.parallel;
import static dev.vigil.bt.BehaviorTree.parallelAll;
import static dev.vigil.bt.BehaviorTree.parallelAny;
import static dev.vigil.bt.BehaviorTree.restartOnChange;
import static dev.vigil.bt.BehaviorTree.selector;
import static dev.vigil.bt.BehaviorTree.shuffledSequence;
import static dev.vigil.bt.BehaviorTree.simpleParallel;
import static dev.vigil.bt.BehaviorTree.tree;
import static dev.vigil.bt.BehaviorTree.weight;
import static dev.vigil.bt.BehaviorTree.weightedSelector;
import static dev.vigil.bt.BehaviorTree.when;
import static dev.vigil.bt.BehaviorTree.withService;
import static dev.vigil.bt.Decorators.cooldown;
import static dev.vigil.bt.Decorators.delay;
import static dev.vigil.bt.Decorators.forceSuccess;
import static dev.vigil.bt.Decorators.invert;
import static dev.vigil.bt.Decorators.repeatForever;
import static dev.vigil.bt.Decorators.timeLimit;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Blackboard;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Conditions;
import dev.vigil.agent.DoubleKey;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Key;
import dev.vigil.agent.ObjectKey;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Service;
import dev.vigil.agent.Status;
import dev.vigil.agent.Vec;
import dev.vigil.testkit.Allocation;
import dev.vigil.testkit.TestWorld;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/** The kernel's conditions and leaves, as parts of a tree. */
class StockNodesTest extends TreeFixture {
    private static final DoubleKey HEALTH = Key.number("health");
    private static final PointKey HOME = Key.point("home");
    private static final GameTag BELL = GameTag.of("bell");

    private void expectToFollow(Condition<Object> condition, Consumer<Script> trueAtTwoFalseAtThree) {
        expect(
                () -> trueAtTwoFalseAtThree.accept(spawn(selector(when(condition, BOTH, run("A")), idle()))),
                "",
                starts("A"),
                "exit A aborted");
    }

    @Test
    void stockConditionsWakeASleepingTree() {
        expectToFollow(
                HEALTH.lessThan(0.3),
                script -> script.at(2, board -> board.set(HEALTH, 0.2)).at(3, board -> board.set(HEALTH, 0.3)));
        expectToFollow(
                HEALTH.isUnset(),
                script -> script.at(1, board -> board.set(HEALTH, 1))
                        .at(1, board -> board.expireAfter(HEALTH, 2))
                        .at(3, board -> board.set(HEALTH, 1)));
        expectToFollow(
                Conditions.and(ALARM.isTrue(), Conditions.not(NEAR.isTrue())),
                script -> script.at(2, ALARM, true).at(3, NEAR, true));
        expectToFollow(
                Conditions.or(ALARM.isTrue(), NEAR.isTrue()),
                script -> script.at(2, NEAR, true).at(3, NEAR, false));
        expectToFollow(
                Conditions.inRange(HOME, 5),
                script -> script.at(2, board -> board.set(HOME, new Vec().set(3, 4, 0)))
                        .at(3, board -> board.set(HOME, new Vec().set(3, 5, 0))));
        expectToFollow(
                Conditions.hasTag(BELL),
                script -> script.at(2, board -> script.agent().actor().addTag(BELL))
                        .at(3, board -> script.agent().actor().removeTag(BELL)));
    }

    @Test
    void aChanceIsRolledOnEachEntry() {
        spawn(when(Conditions.chance(0.25), NONE, run("A", 1)));
        assertThat(Collections.frequency(test.step(4000).calls().take(), "enter A"))
                .isBetween(900, 1100);
    }

    @Test
    void aConditionOnAnIntervalAbortsAtItsNextSample() {
        expect(
                () -> spawn(selector(
                        when(
                                Conditions.every(
                                        3,
                                        Condition.of(
                                                "late", facts -> facts.world().time() > 1)),
                                BOTH,
                                run("A")),
                        idle())),
                "",
                "",
                "",
                starts("A"));
    }

    @Test
    void aPureGuardIsNotAskedUntilItsKeyChanges() {
        int[] asked = {0};
        Condition<Object> counted = Condition.overKeys("counted", facts -> ++asked[0] > 0 && facts.get(ALARM), ALARM);
        spawn(selector(when(counted, BOTH, run("A")), repeatForever(run("B", 2))))
                .at(20, NEAR, true);
        test.step(50);
        assertThat(asked[0]).isOne();
    }

    @Test
    void stockLeavesTalkToEachOtherAcrossAParallel() {
        expect(
                () -> spawn(parallelAll(
                        sequence(waitSeconds(1), send(BELL), waitUntil(NEAR.isTrue()), clear(NEAR), run("A", 1)),
                        sequence(waitFor(BELL), run("B", 1), set(NEAR, true)))),
                "",
                does("B"),
                does("A"),
                "",
                does("B"));
    }

    @Test
    void anAbortStopsAnAnimationAndItsHandleGoesStale() {
        long[] handle = {0};
        Behavior<Object> swing = play(
                "swing",
                (pawn, given) -> handle[0] = given,
                pawn -> test.calls().add("stop"));
        spawn(selector(when(ALARM.isTrue(), BOTH, run("Flee")), swing)).at(2, ALARM, true);
        test.step(2).calls().expect("stop", "enter Flee", "tick Flee");
        assertThat(handle[0]).isNotZero();
        assertThat(test.world().complete(handle[0], Status.SUCCESS)).isFalse();
    }

    private Behavior<Object> coward(double threshold, Abort abort) {
        return tree(
                "coward",
                selector(
                        when(HEALTH.lessThan(threshold), abort, run("Flee")),
                        cooldown(threshold, timeLimit(100 * threshold, run("Fight")))));
    }

    @Test
    void aSnapshotSurvivesATunedNumberInAGuardWhichThenApplies() {
        spawn(coward(0.3, BOTH)).at(1, board -> board.set(HEALTH, 0.4));
        byte[] saved = test.step(2).world().save();

        TestWorld tuned = fresh(() -> spawn(coward(0.5, BOTH)));
        assertThat(tuned.world().restore(saved).notes())
                .singleElement()
                .asString()
                .contains("its settings");
        tuned.step().calls().expect("exit Fight aborted", "enter Flee", "tick Flee");

        TestWorld reshaped = fresh(() -> spawn(coward(0.3, LOWER_PRIORITY)));
        assertThat(reshaped.world().restore(saved).restarted()).hasSize(1);
    }

    @Test
    void aCooldownThatComesToAbortIsAnotherStructure() {
        Cooldown rest = Cooldown.of(3);
        spawn(selector(cooldown(rest, run("Rush")), run("Walk")));
        byte[] saved = test.step().world().save();

        TestWorld tuned = fresh(() -> spawn(selector(cooldown(Cooldown.of(4), run("Rush")), run("Walk"))));
        assertThat(tuned.world().restore(saved).notes())
                .singleElement()
                .asString()
                .contains("its settings");
        TestWorld reshaped =
                fresh(() -> spawn(selector(cooldown(rest.abortsLowerPriority(), run("Rush")), run("Walk"))));
        assertThat(reshaped.world().restore(saved).restarted()).hasSize(1);
    }

    @Test
    void aWarmUpdateAllocatesNothing() {
        ObjectKey<String> job = Key.string("job");
        int[] reached = new int[2];
        Behavior<Object> work = task("work", context -> context.elapsed() >= 1 ? Status.SUCCESS : Status.RUNNING);
        Behavior<Object> tree = selector(
                selector(
                        fail(),
                        when(
                                ALARM.isTrue(),
                                BOTH,
                                restartOnChange(HEALTH, sequence(action("count", context -> reached[0]++), idle())))),
                cooldown(Cooldown.of(13).abortsLowerPriority(), when(Conditions.chance(0.9), NONE, work)),
                cooldown(Cooldown.of(17).sharedBy(BELL).abortsLowerPriority(), uninterruptible(2, work)),
                withService(
                        Service.every(2, 1, "look", context -> context.set(NEAR, !context.get(NEAR))),
                        shuffledSequence(
                                weightedSelector(weight(1, invert(work)), weight(2, delay(1, work))),
                                forceSuccess(timeLimit(2, repeatForever(work))),
                                simpleParallel(parallelAny(work, waitSeconds(1, 2)), succeed()),
                                dynamic(job, work),
                                action("count", context -> reached[1]++))));
        Blackboard board = test.spawn(tree).board();
        board.set(job, "work");
        test.beforeEach(update -> {
            board.set(ALARM, update % 23 > 19);
            board.set(HEALTH, update);
        });
        test.step(2000);
        Arrays.fill(reached, 0);
        assertThat(Allocation.bytes(() -> test.step(1000))).isZero();
        assertThat(Math.min(reached[0], reached[1])).isGreaterThan(20);
    }

    @Test
    void aChangedWeightOrQuotaRestartsASavedAgent() {
        List<IntFunction<Behavior<Object>>> trees = List.of(
                n -> weightedSelector(weight(n, run("A")), weight(1, run("B"))), n -> parallel(n, run("A"), run("B")));
        for (IntFunction<Behavior<Object>> tree : trees) {
            byte[] saved = fresh(() -> spawn(tree.apply(1))).step().world().save();
            assertThat(fresh(() -> spawn(tree.apply(1))).world().restore(saved).restarted())
                    .isEmpty();
            assertThat(fresh(() -> spawn(tree.apply(2))).world().restore(saved).restarted())
                    .hasSize(1);
        }
    }
}
