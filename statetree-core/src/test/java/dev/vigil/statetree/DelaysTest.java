package dev.vigil.statetree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Behaviors;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class DelaysTest extends TreeFixture {
    @Test
    void aHeldTransitionNeverFiresIfItsConditionLapses() {
        agentWithXForOneSecond(when -> when.heldFor(2));
        test.step(10);
        assertThat(path()).isEqualTo("a");
        set(X, true);
        double since = test.world().time();
        assertThat(test.runUntil(() -> agent.isRunning("b"), 5)).isEqualTo(since + 2);
    }

    @Test
    void aDelayedTransitionFiresRegardless() {
        agentWithXForOneSecond(when -> when.delayedBy(2));
        assertThat(test.runUntil(() -> agent.isRunning("b"), 5)).isEqualTo(3);
    }

    private void agentWithXForOneSecond(Consumer<TransitionBuilder<Object, StateBuilder<Object>>> delay) {
        spawn(withBAndC(tree().state("a", s -> {
            TransitionBuilder<Object, StateBuilder<Object>> when = s.when(X.isTrue());
            delay.accept(when);
            when.goTo("b");
        })));
        set(X, true);
        set(X, false);
    }

    @Test
    void leavingTheStateCancelsBothKindsOfDelay() {
        start(withBAndC(tree().state(
                        "a",
                        s -> s.on(NOISE)
                                .delayedBy(3)
                                .goTo("b")
                                .when(X.isTrue())
                                .heldFor(3)
                                .goTo("c")
                                .on(GO)
                                .restart()
                                .goTo("a"))));
        agent.board().set(X, true);
        send(NOISE);
        test.step();
        send(GO);
        assertThat(test.runUntil(() -> !agent.isRunning("a"), 9)).isEqualTo(7);
        assertThat(path()).isEqualTo("c");
    }

    @Test
    void aDelayedEventKeepsItsPayloadAndASecondOneDoesNotPushItBack() {
        start(tree().state("a", s -> s.on(NOISE).delayedBy(2).goTo("b"))
                .state(
                        "b",
                        s -> s.run(task("B")
                                .onEnter(c -> calls.add(
                                        c.event().number() + " at " + c.world().time())))));
        agent.send(NOISE).number(1);
        test.step();
        agent.send(NOISE).number(2);
        test.step(3);
        calls.expectIgnoringTicks("enter B", "1.0 at 4.0");
    }

    @Test
    void aDelayedCompletionHoldsTheStateMeanwhile() {
        start(withBAndC(tree().onDone()
                .goTo("c")
                .state(
                        "a",
                        s -> s.run(Behaviors.succeed()).onDone().delayedBy(2).goTo("b"))));
        assertThat(test.runUntil(() -> !agent.isRunning("a"), 9)).isEqualTo(3);
        assertThat(path()).isEqualTo("b");
    }

    @Test
    void anAncestorsDelayForACompletionEndsWithTheStateThatCompleted() {
        start(withBAndC(tree().state(
                        "p",
                        p -> p.onDone()
                                .delayedBy(3)
                                .goTo("c")
                                .state(
                                        "first",
                                        s -> s.run(Behaviors.succeed()).on(GO).goToNext())
                                .state("second", s -> s.run(Behaviors.waitSeconds(5))))));
        send(GO);
        assertThat(test.runUntil(() -> agent.isRunning("c"), 20)).isEqualTo(2 + 5 + 3);
    }

    @Test
    void aDelayThatEndsWithNowhereToGoLapses() {
        start(tree().state("a", s -> s.on(GO).delayedBy(1).goTo("b"))
                .state("b", s -> s.enterIf(X.isTrue()).terminal()));
        send(GO);
        test.step();
        set(X, true);
        test.step(3);
        assertThat(path()).isEqualTo("a");
    }

    @Test
    void aConditionThatHasHeldLongEnoughFiresAsSoonAsItsTargetCanBeEntered() {
        start(tree().state("a", s -> s.when(Y.isFalse()).heldFor(2).goTo("b"))
                .state("b", s -> s.enterIf(X.isTrue()).terminal()));
        test.step(2);
        set(X, true);
        assertThat(path()).isEqualTo("b");
    }
}
