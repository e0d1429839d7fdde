package dev.vigil.bt;

import static dev.vigil.agent.Behaviors.clear;
import static dev.vigil.agent.Behaviors.fail;
import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.set;
import static dev.vigil.agent.Behaviors.succeed;
import static dev.vigil.agent.Behaviors.uninterruptible;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.bt.Abort.BOTH;
import static dev.vigil.bt.Abort.LOWER_PRIORITY;
import static dev.vigil.bt.Abort.NONE;
import static dev.vigil.bt.Abort.SELF;
import static dev.vigil.bt.BehaviorTree.dynamic;
import static dev.vigil.bt.BehaviorTree.parallel;
import static dev.vigil.bt.BehaviorTree.parallelAll;
import static dev.vigil.bt.BehaviorTree.parallelAny;
import static dev.vigil.bt.BehaviorTree.restartOnChange;
import static dev.vigil.bt.BehaviorTree.selector;
import static dev.vigil.bt.BehaviorTree.shuffledSelector;
import static dev.vigil.bt.BehaviorTree.shuffledSequence;
import static dev.vigil.bt.BehaviorTree.simpleParallel;
import static dev.vigil.bt.BehaviorTree.tree;
import static dev.vigil.bt.BehaviorTree.waitsItsTurn;
import static dev.vigil.bt.BehaviorTree.weight;
import static dev.vigil.bt.BehaviorTree.weightedSelector;
import static dev.vigil.bt.BehaviorTree.when;
import static dev.vigil.bt.BehaviorTree.withService;
import static dev.vigil.bt.Decorators.cooldown;
import static dev.vigil.bt.Decorators.delay;
import static dev.vigil.bt.Decorators.forceSuccess;
import static dev.vigil.bt.Decorators.invert;
import static dev.vigil.bt.Decorators.repeat;
import static dev.vigil.bt.Decorators.repeatForever;
import static dev.vigil.bt.Decorators.timeLimit;
import static dev.vigil.bt.Decorators.untilSuccess;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.BehaviorException;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Conditions;
import dev.vigil.agent.Finding;
import dev.vigil.agent.Key;
import dev.vigil.agent.Service;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class BuildChecksTest extends TreeFixture {
    private Behavior<Object> attack(Abort abort) {
        return when(ALARM.isTrue(), abort, run("attack"));
    }

    private static List<String> findings(Behavior<Object> root) {
        return named("guard", root).check().stream().map(Finding::toString).toList();
    }

    private static List<String> errors(Behavior<Object> root) {
        return catchThrowableOfType(BehaviorException.class, () -> tree("guard", root)).errors().stream()
                .map(Finding::toString)
                .toList();
    }

    @Test
    void everyEmptyCompositeIsReportedAtOnce() {
        assertThat(errors(sequence(
                        selector(),
                        sequence(),
                        shuffledSelector(),
                        weightedSelector(),
                        shuffledSequence(),
                        parallelAll(),
                        parallelAny(),
                        dynamic(Key.string("job")))))
                .hasSize(8)
                .allMatch(error -> error.startsWith("guard/") && error.contains("needs at least one"));
    }

    @Test
    void aParallelNeedsAQuotaThatItCanReach() {
        assertThat(errors(parallel(3, idle(), idle())))
                .containsExactly("guard: it needs 3 of 2 children to succeed: ask for 1 to 2");
        assertThat(errors(parallel(0, idle()))).hasSize(1);
    }

    @Test
    void theOptionsOfADynamicSubtreeNeedNamesOfTheirOwn() {
        assertThat(errors(dynamic(Key.string("job"), run("dig"), run("DIG"))))
                .singleElement()
                .asString()
                .contains("two options are named 'DIG'");
    }

    @Test
    void aLowerPriorityAbortThatCanNeverFireIsAnError() {
        for (Abort abort : List.of(LOWER_PRIORITY, BOTH)) {
            assertThat(errors(parallelAll(attack(abort), idle())))
                    .singleElement()
                    .asString()
                    .startsWith("guard/when alarm is true: ")
                    .contains("under a parallel", "Abort.SELF");
            assertThat(errors(simpleParallel(idle(), attack(abort)))).hasSize(1);
            assertThat(errors(sequence(succeed(), attack(abort))))
                    .singleElement()
                    .asString()
                    .contains("first in its sequence");
            assertThat(errors(shuffledSequence(attack(abort), succeed())))
                    .singleElement()
                    .asString()
                    .contains("in a shuffled sequence");
        }
        assertThat(errors(sequence(succeed(), cooldown(Cooldown.of(1).abortsLowerPriority(), idle()))))
                .singleElement()
                .asString()
                .contains("drop abortsLowerPriority()");
    }

    @Test
    void behindADecoratorItIsAFinding() {
        assertThat(findings(sequence(succeed(), invert(attack(BOTH)))))
                .singleElement()
                .asString()
                .contains("can never fire");
    }

    @Test
    void aGuardThatCannotInterruptLongWorkGetsAFindingWithTheFix() {
        assertThat(findings(selector(attack(SELF), run("patrol"))))
                .containsExactly(
                        "guard/when alarm is true: 'attack' cannot interrupt 'patrol', which may run for long: use Abort.BOTH, or wrap the guard in waitsItsTurn(...) if that is meant");
        assertThat(findings(selector(selector(timeLimit(1, attack(NONE))), fail(), run("patrol"))))
                .singleElement()
                .asString()
                .contains("Abort.LOWER_PRIORITY");
    }

    @Test
    void oneOptionThatCanInterruptDoesNotExcuseTheGuardOverAllOfThem() {
        Behavior<Object> fight = selector(when(NEAR.isTrue(), BOTH, run("strike")), run("chase"));
        assertThat(findings(selector(when(ALARM.isTrue(), SELF, fight), run("patrol"))))
                .singleElement()
                .asString()
                .contains("'strike or chase' cannot interrupt 'patrol'");
    }

    @Test
    void aFindingCallsABranchWhatItsAuthorDid() {
        assertThat(findings(selector(named("fight", attack(SELF)), named("rounds", repeatForever(run("walk"))))))
                .singleElement()
                .asString()
                .contains("'fight' cannot interrupt 'rounds'");
        assertThat(findings(selector(
                        when(ALARM.isTrue(), SELF, uninterruptible(1, run("swing"))),
                        parallelAll(run("walk"), run("hum")))))
                .singleElement()
                .asString()
                .contains("'swing' cannot interrupt 'walk'");
    }

    @Test
    void aChildAfterOneThatNeverFailsGetsAFinding() {
        for (Behavior<Object> sure : List.of(
                succeed(),
                idle(),
                forceSuccess(run("A")),
                untilSuccess(run("A")),
                sequence(waitSeconds(1), set(NEAR, true)),
                selector(run("A"), idle()))) {
            assertThat(findings(selector(sure, run("patrol"))))
                    .singleElement()
                    .asString()
                    .startsWith("guard/patrol: it can never run");
        }
    }

    private static Service<Object> look() {
        return Service.every(1, "look", context -> context.set(ALARM, true), ALARM);
    }

    @Test
    void aServiceUnderTheGuardThatItWouldOpenGetsAFinding() {
        assertThat(findings(when(ALARM.isTrue(), SELF, withService(look(), idle()))))
                .singleElement()
                .asString()
                .startsWith("guard/look: it writes 'alarm'")
                .contains("move the service above");
    }

    @Test
    void soundTreesGetNoFindings() {
        List<Behavior<Object>> sound = List.of(
                withService(look(), selector(attack(BOTH), run("patrol"))),
                withService(look(), when(ALARM.isTrue(), SELF, withService(look(), idle()))),
                selector(waitsItsTurn(attack(SELF)), run("patrol")),
                selector(attack(SELF), sequence(set(NEAR, true), clear(OK))),
                selector(when(OK.isTrue(), NONE, attack(BOTH)), run("patrol")),
                selector(when(OK.isTrue(), BOTH, attack(SELF)), run("patrol")),
                selector(sequence(attack(BOTH), when(OK.isTrue(), SELF, idle())), run("patrol")),
                selector(
                        timeLimit(1, idle()),
                        invert(succeed()),
                        cooldown(1, succeed()),
                        parallelAll(idle(), run("A")),
                        idle()),
                parallelAll(selector(attack(BOTH), idle()), attack(SELF)),
                shuffledSelector(succeed(), succeed()),
                attack(BOTH));
        assertThat(sound).allSatisfy(tree -> assertThat(findings(tree)).isEmpty());
    }

    @Test
    void aTreeThatIsTooDeepOrTooLargeIsRefused() {
        Behavior<Object> deep = idle();
        Behavior<Object> doubling = idle();
        for (int i = 0; i < 100_000; i++) {
            deep = i % 2 == 0 ? selector(deep) : when(OK.isTrue(), BOTH, deep);
            doubling = i < 60 ? selector(doubling, doubling) : doubling;
        }
        assertThat(errors(deep)).containsExactly("guard: a behavior is limited to 100 nodes deep: split it up");
        assertThat(errors(doubling)).containsExactly("guard: a behavior is limited to 10000 nodes: split it up");
    }

    @Test
    void aTreeAtTheLimitsRuns() {
        Behavior<Object> tree = attack(BOTH);
        for (int depth = 2; depth < 99; depth++) {
            tree = depth < 13 ? selector(tree, tree) : invert(invert(tree));
            depth += depth < 13 ? 0 : 1;
        }
        spawn(tree("large", selector(tree, run("patrol")))).at(2, ALARM, true);
        test.step(2).calls().expectIgnoringTicks("enter patrol", "exit patrol aborted", "enter attack");
    }

    @Test
    void badNumbersAreRefusedWithTheirName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> cooldown(0, idle()))
                .withMessageContaining("cooldown");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> timeLimit(Double.NaN, idle()))
                .withMessageContaining("time limit");
        assertThatIllegalArgumentException().isThrownBy(() -> delay(-1, idle())).withMessageContaining("delay");
        assertThatIllegalArgumentException().isThrownBy(() -> repeat(0, idle())).withMessageContaining("times");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> weight(0, idle()))
                .withMessageContaining("weight of idle");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> waitsItsTurn(idle()))
                .withMessageContaining("takes a guard");
    }

    @SuppressWarnings("unchecked") // Each element is a Behavior<Object>.
    private static Behavior<Object>[] successes(int count) {
        return (Behavior<Object>[]) Collections.nCopies(count, succeed()).toArray(new Behavior<?>[0]);
    }

    @Test
    void aParallelHasAtMostSixtyFourChildren() {
        IntFunction<Behavior<Object>> wide = count -> parallelAll(successes(count));
        assertThat(errors(wide.apply(65))).singleElement().asString().contains("at most 64");
        test.spawn(sequence(wide.apply(64), run("A")));
        test.step().calls().expect("enter A", "tick A");
    }

    @Test
    void whetherABranchCanFailIsSeenThroughWhatWrapsIt() {
        List<UnaryOperator<Behavior<Object>>> wrappers = List.of(
                child -> repeat(2, child),
                child -> timeLimit(1, child),
                child -> withService(look(), child),
                child -> simpleParallel(child, run("B")),
                child -> parallelAny(child, run("B")));
        for (UnaryOperator<Behavior<Object>> wrapper : wrappers) {
            assertThat(findings(selector(wrapper.apply(succeed()), run("patrol"))))
                    .singleElement()
                    .asString()
                    .contains("it can never run");
            assertThat(findings(selector(wrapper.apply(fail()), run("patrol")))).isEmpty();
        }
        assertThat(findings(selector(dynamic(Key.string("job"), succeed()), run("patrol"))))
                .isEmpty();
    }

    @Test
    void whetherABranchMayRunForLongIsSeenThroughWhatWrapsIt() {
        List<UnaryOperator<Behavior<Object>>> wrappers = List.of(
                child -> repeat(1, child), child -> withService(look(), child), child -> simpleParallel(child, idle()));
        for (UnaryOperator<Behavior<Object>> wrapper : wrappers) {
            assertThat(findings(selector(attack(SELF), wrapper.apply(succeed()))))
                    .isEmpty();
            assertThat(findings(selector(attack(SELF), wrapper.apply(idle())))).hasSize(1);
        }
        assertThat(findings(selector(attack(SELF), repeat(2, succeed())))).hasSize(1);
        assertThat(findings(selector(attack(SELF), delay(1, succeed())))).hasSize(1);
    }

    @Test
    void aWriterOfAnotherKeyDoesNotExcuseAServiceUnderItsGuard() {
        assertThat(findings(sequence(set(NEAR, true), when(ALARM.isTrue(), SELF, withService(look(), idle())))))
                .singleElement()
                .asString()
                .contains("it writes 'alarm'");
    }

    @Test
    void theKeyOfADynamicSubtreeOrARestartMustNotClashWithAnother() {
        for (Behavior<Object> user :
                List.of(dynamic(Key.string("near"), idle()), restartOnChange(Key.string("near"), idle()))) {
            assertThat(errors(sequence(set(NEAR, true), user)))
                    .singleElement()
                    .asString()
                    .contains("two keys");
        }
    }

    @Test
    void aChanceThatIsRolledOnlyOnEntryGetsNoFinding() {
        Condition<Object> chance = Conditions.chance(0.3);
        for (Condition<Object> rolled : List.<Condition<Object>>of(
                chance,
                Conditions.not(chance),
                Conditions.every(1, chance),
                Conditions.and(ALARM.isTrue(), chance),
                Conditions.or(chance, ALARM.isTrue()))) {
            assertThat(findings(selector(when(rolled, NONE, run("taunt")), run("patrol"))))
                    .isEmpty();
        }
        assertThat(findings(selector(when(Conditions.not(OK.isTrue()), NONE, run("taunt")), run("patrol"))))
                .hasSize(1);
    }
}
