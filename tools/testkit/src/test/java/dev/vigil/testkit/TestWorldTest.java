package dev.vigil.testkit;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TestWorldTest {
    private final TestWorld test = new TestWorld();
    private final CallLog calls = test.calls();

    @Test
    void theScriptRunsBeforeTheUpdateOfItsNumber() {
        test.spawn(calls.task("A"));
        test.before(2, () -> calls.add("script")).step(3);
        calls.expect("enter A", "tick A", "script", "tick A", "tick A");
        assertThatThrownBy(() -> test.before(3, () -> {})).hasMessageContaining("at least 4");
    }

    @Test
    void runStepsForAWhile() {
        assertThat(test.run(1).updates()).isEqualTo(60);
        assertThat(test.dt(0.3).run(1).updates()).isEqualTo(64);
    }

    @Test
    void runUntilGivesTheTimeOrExplainsTheAgents() {
        Agent<AiActor> agent = test.dt(0.5).spawn(sequence(waitSeconds(1), idle()));
        assertThat(test.runUntil(() -> agent.isRunning("idle"), 5)).isEqualTo(1.5);
        assertThatThrownBy(() -> test.runUntil(() -> false, 1))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("within 1.00 s", "idle, since 1.50 s");
    }

    @Test
    void aScriptedTaskCountsEachRunAnewAndItsOptionsAreCopies() {
        ScriptedTask plain = calls.task("A");
        test.spawn(plain.failsOn(2).holdsLease());
        test.step(3);
        calls.expect("enter A", "tick A", "tick A", "exit A failed", "release A", "enter A", "tick A");
        test.world().agents().get(0).setBehavior(plain);
        test.step(3);
        calls.expectIgnoringTicks("exit A stopped", "release A", "enter A");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "a b c", "b a"})
    void expectFailsOnAnExtraAMissingOrASwappedCall(String expected) {
        calls.add("a");
        calls.add("b");
        assertThatThrownBy(() -> calls.expect(expected.split(" ", -1)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("but got: [a, b]");
    }

    @Test
    void allocationIsCounted() {
        Object[] sink = new Object[1];
        assertThat(Allocation.bytes(() -> sink[0] = new long[100])).isGreaterThanOrEqualTo(800);
        assertThat(Allocation.bytes(() -> sink[0] = null)).isZero();
    }
}
