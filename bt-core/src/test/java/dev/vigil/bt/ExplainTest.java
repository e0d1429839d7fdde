package dev.vigil.bt;

import static dev.vigil.agent.Behaviors.fail;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.uninterruptible;
import static dev.vigil.bt.Abort.BOTH;
import static dev.vigil.bt.Abort.LOWER_PRIORITY;
import static dev.vigil.bt.Abort.SELF;
import static dev.vigil.bt.BehaviorTree.dynamic;
import static dev.vigil.bt.BehaviorTree.selector;
import static dev.vigil.bt.BehaviorTree.waitsItsTurn;
import static dev.vigil.bt.BehaviorTree.when;
import static dev.vigil.bt.Decorators.cooldown;
import static dev.vigil.bt.Decorators.delay;
import static dev.vigil.bt.Decorators.repeat;
import static dev.vigil.bt.Decorators.timeLimit;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Key;
import dev.vigil.agent.ObjectKey;
import org.junit.jupiter.api.Test;

class ExplainTest extends TreeFixture {
    private Script above(Behavior<Object> branch) {
        return spawn(named("guard", selector(branch, run("patrol"))));
    }

    private Behavior<Object> attack(Abort abort) {
        return when(ALARM.isTrue(), abort, run("attack"));
    }

    @Test
    void aShutGuardIsShownWithItsValues() {
        assertThat(above(attack(BOTH))
                        .at(1, ALARM, false)
                        .explainAfter(2)
                        .lines()
                        .skip(1))
                .containsExactly(
                        "  guard, since 1.00 s",
                        "    not attack: it needs alarm to be true (alarm is false)",
                        "    patrol, since 1.00 s",
                        "  board: alarm = false");
    }

    @Test
    void aGuardThatHoldsButCannotInterruptIsShownWithTheFix() {
        assertThat(above(attack(SELF)).at(2, ALARM, true).explainAfter(2))
                .contains(
                        "not attack: 'alarm is true' holds but cannot interrupt, since its abort mode is SELF: use Abort.BOTH");
    }

    @Test
    void aGuardThatWaitsOnPurposeGetsNoAdvice() {
        assertThat(above(waitsItsTurn(attack(SELF))).at(2, ALARM, true).explainAfter(2))
                .contains("not attack: 'alarm is true' holds, and waits its turn\n");
    }

    @Test
    void aCooldownIsShownWhileItRunsAndWhenItCannotInterrupt() {
        Script script = above(when(OK.isTrue(), BOTH, cooldown(3, run("attack", 1))));
        assertThat(script.explainAfter(2)).contains("not attack: it is cooling down for another 2.00 s");
        assertThat(script.explainAfter(2))
                .contains("not attack: its cooldown is over but cannot interrupt: use Cooldown.abortsLowerPriority()");
    }

    @Test
    void aBranchThatWasTriedIsShownAsFailed() {
        assertThat(above(failing("attack")).explainAfter(1)).contains("not attack: it failed\n");
        assertThat(above(when(OK.isTrue(), BOTH, failing("attack"))).explainAfter(1))
                .contains("not attack: it failed, and is tried again when its guard next turns true");
    }

    @Test
    void eachOptionOfANestedSelectorGetsALine() {
        assertThat(above(selector(attack(BOTH), failing("hide"))).explainAfter(1))
                .contains("not attack: it needs alarm", "not hide: it failed");
    }

    @Test
    void aDynamicSubtreeSaysWhatItsKeyPicks() {
        ObjectKey<String> job = Key.string("job");
        Script script = above(dynamic(job, attack(BOTH), named("dig", fail()))).at(2, board -> board.set(job, "dig"));
        assertThat(script.explainAfter(1))
                .contains("not subtree from job: job picks none of its options (it is unset)");
        assertThat(script.explainAfter(1)).contains("not dig: ");
    }

    @Test
    void anAbortThatWaitsIsShownAsDueAndThenAsTheCause() {
        Script script = spawn(selector(attack(BOTH), uninterruptible(9, run("swing", 3))))
                .at(2, ALARM, true);
        assertThat(script.explainAfter(2))
                .contains("not attack: 'alarm is true' turned true, so an abort is due as soon as it is allowed");
        assertThat(script.explainAfter(1)).contains("switched branch because 'alarm is true' turned true");
    }

    @Test
    void aRunningBranchWhoseGuardNoLongerHoldsSaysSo() {
        assertThat(above(attack(LOWER_PRIORITY))
                        .at(1, ALARM, true)
                        .at(2, ALARM, false)
                        .explainAfter(2))
                .contains("it no longer holds, but its abort mode is LOWER_PRIORITY");
    }

    @Test
    void decoratorsShowTheirProgress() {
        assertThat(spawn(timeLimit(9, repeat(3, delay(2, run("shoot", 1))))).explainAfter(4))
                .contains("6.00 s left", "pass 2 of 3", "starts shoot in 1.00 s");
    }
}
