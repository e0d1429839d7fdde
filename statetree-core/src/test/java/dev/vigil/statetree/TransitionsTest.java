package dev.vigil.statetree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Conditions;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.TraceRecord;
import org.junit.jupiter.api.Test;

class TransitionsTest extends TreeFixture {
    @Test
    void aStateThatIsBeingLeftGetsNoFurtherTick() {
        start(withBAndC(tree().state("a", s -> s.run(task("A")).when(X.isTrue()).goTo("b"))));
        set(X, true);
        calls.expect("exit A aborted", "enter B", "tick B");
    }

    @Test
    void transitionsAreTriedFromTheLeafUpInTheOrderWrittenUntilOneCanBeSelected() {
        start(withBAndC(tree().on(GO)
                        .goTo("c")
                        .state(
                                "a",
                                s -> s.on(GO)
                                        .goTo("barred")
                                        .on(GO)
                                        .goTo("b")
                                        .on(GO)
                                        .goTo("c")))
                .state("barred", s -> s.enterIf(X.isTrue()).terminal()));
        send(GO);
        assertThat(path()).isEqualTo("b");
        send(GO);
        assertThat(path()).isEqualTo("c");
    }

    @Test
    void aHigherPriorityBeatsANearerTransition() {
        start(withBAndC(tree().on(GO)
                .priority(Priority.HIGH)
                .goTo("c")
                .state("a", s -> s.on(GO).goTo("b"))));
        send(GO);
        calls.expect("enter C", "tick C");
    }

    @Test
    void aHigherPriorityWinsWhicheverEventCameFirst() {
        start(withBAndC(tree().on(GO)
                .goTo("b")
                .on(NOISE)
                .priority(Priority.HIGH)
                .goTo("c")
                .on(BACK)
                .goTo("a")
                .state("a", s -> {})));
        send(GO, NOISE);
        send(BACK);
        send(NOISE, GO);
        test.step();
        calls.expectIgnoringTicks("enter C", "exit C aborted", "enter C");
        assertThat(records(TransitionTurnedDown.class))
                .hasSize(2)
                .allMatch(r -> r.cause().contains("higher priority"));
    }

    @Test
    void conditionsAndEventsCompeteByPriority() {
        start(withBAndC(tree().when(X.isTrue())
                .priority(Priority.CRITICAL)
                .goTo("c")
                .state("a", s -> s.on(GO).goTo("b"))));
        agent.board().set(X, true);
        send(GO);
        calls.expect("enter C", "tick C");
    }

    @Test
    void aConditionIsALevelThatFiresWheneverItsTargetIsNotActive() {
        start(tree().when(X.isTrue())
                .goTo("b")
                .state("a", s -> s.run(task("A")))
                .state("b", s -> s.run(task("B")).on(BACK).goTo("a")));
        set(X, true);
        test.step(2);
        calls.expectIgnoringTicks("exit A aborted", "enter B");
        send(BACK);
        calls.expectIgnoringTicks("exit B aborted", "enter A", "exit A aborted", "enter B");
    }

    @Test
    void aConditionThatHoldsFiresOnceItsTargetCanBeEnteredAndIsTurnedDownOnlyOnce() {
        start(tree().state("a", s -> s.when(X.isTrue()).goTo("b"))
                .state("b", s -> s.enterIf(Y.isTrue()).terminal()));
        set(X, true);
        send(NOISE);
        test.step(3);
        set(Y, true);
        assertThat(path()).isEqualTo("b");
        assertThat(records(TransitionTurnedDown.class)).hasSize(1);
    }

    @Test
    void aPolledConditionIsAskedOnEachThinkOrAtItsInterval() {
        boolean[] flag = {false};
        start(tree().state("a", s -> s.when(Condition.of("flag", f -> flag[0])).goTo("b"))
                .state(
                        "b",
                        s -> s.when(Conditions.every(3, Condition.of("no flag", f -> !flag[0])))
                                .goTo("a")));
        flag[0] = true;
        test.step();
        assertThat(path()).isEqualTo("b");
        flag[0] = false;
        assertThat(test.runUntil(() -> agent.isRunning("a"), 10)).isEqualTo(5);
    }

    @Test
    void timeInAStateCountsFromItsOwnEntry() {
        start(withBAndC(tree().state(
                        "p",
                        p -> p.after(5)
                                .goTo("c")
                                .state("a", s -> s.after(2).goTo("a2"))
                                .state("a2", s -> {}))));
        assertThat(test.runUntil(() -> agent.isRunning("a2"), 10)).isEqualTo(3);
        assertThat(test.runUntil(() -> agent.isRunning("c"), 10)).isEqualTo(6);
    }

    @Test
    void goingToTheRootSelectsAgain() {
        start(tree().on(BACK)
                .goToRoot()
                .state("a", s -> s.run(task("A")).on(GO).goTo("b"))
                .state("b", s -> s.run(task("B"))));
        send(BACK);
        calls.expect("tick A");
        send(GO);
        send(BACK);
        assertThat(path()).isEqualTo("a");
    }

    @Test
    void goingBackReturnsToWhatWasActiveBeforeTheStateWhateverItsChildrenDid() {
        start(tree().on(NOISE)
                .goTo("stunned")
                .state("a", s -> s.on(GO).goTo("b").on(BACK).goBack())
                .state("b", s -> {})
                .state(
                        "stunned",
                        s -> s.onDone()
                                .goBack()
                                .state(
                                        "fall",
                                        f -> f.run(Behaviors.waitSeconds(1))
                                                .onDone()
                                                .goToNext())
                                .state("rise", r -> r.run(Behaviors.waitSeconds(1)))));
        send(BACK);
        assertThat(records(TransitionTurnedDown.class))
                .extracting(TraceRecord::cause)
                .containsExactly("no state was active before");
        send(GO);
        send(NOISE);
        test.step(2);
        assertThat(path()).isEqualTo("b");
    }

    @Test
    void ofTwoConditionsThatHoldTheFirstWinsForAsLongAsItDoes() {
        start(withBAndC(tree().when(X.isTrue()).goTo("b").when(Y.isTrue()).goTo("c")));
        agent.board().set(X, true);
        set(Y, true);
        test.step(2);
        calls.expect("tick B", "tick B", "tick B");
        assertThat(agent.explain()).contains("the transition to b when x is true holds too, and comes first");
        set(X, false);
        calls.expect("exit B aborted", "enter C", "tick C");
        set(X, true);
        calls.expect("exit C aborted", "enter B", "tick B");
    }

    @Test
    void aTransitionCanEndTheTreeWhichStartsAgainInTheNextUpdate() {
        start(tree().on(GO).succeed().on(BACK).fail().state("a", s -> s.run(task("A"))));
        send(GO);
        calls.expect("exit A aborted");
        test.step();
        send(BACK);
        assertThat(records(TraceRecord.Exited.class))
                .filteredOn(r -> r.path().equals("tree"))
                .extracting(TraceRecord.Exited::reason)
                .containsExactly(ExitReason.SUCCEEDED, ExitReason.FAILED);
    }

    @Test
    void aSwallowedEventConditionOrCompletionReachesNoAncestor() {
        Condition<Object> x = X.isTrue();
        start(withBAndC(tree().on(GO)
                .priority(Priority.HIGH)
                .goTo("b")
                .when(x)
                .goTo("b")
                .onDone()
                .goTo("b")
                .state(
                        "a",
                        s -> s.run(task("A").succeedsOn(2))
                                .on(GO)
                                .swallow()
                                .when(x)
                                .swallow()
                                .onDone()
                                .swallow()
                                .on(BACK)
                                .goTo("c"))));
        agent.board().set(X, true);
        send(GO);
        test.step(3);
        calls.expect("tick A", "exit A succeeded");
        send(BACK);
        assertThat(path()).isEqualTo("b");
    }

    @Test
    void aStateThatFailsAtOnceCostsOneTryAnUpdate() {
        spawn(tree().state("patrol", s -> s.run(task("P").failsOn(1))));
        for (int i = 0; i < 3; i++) {
            test.step();
            calls.expect("enter P", "tick P", "exit P failed");
        }
    }

    @Test
    void aTransitionThatWouldEnterAStateTwiceWaitsWithItsEvent() {
        start(tree().state("a", s -> s.on(GO).goTo("b"))
                .state(
                        "b",
                        s -> s.run(task("B")
                                        .onEnter(c -> calls.add("n=" + c.event().number())))
                                .on(BACK)
                                .goTo("a")));
        agent.send(GO).number(1);
        agent.send(BACK);
        agent.send(GO).number(2);
        agent.send(BACK);
        test.step();
        calls.expectIgnoringTicks("enter B", "n=1.0", "exit B aborted");
        test.step();
        calls.expectIgnoringTicks("enter B", "n=2.0", "exit B aborted");
    }

    @Test
    void aSwallowHidesAnEventFromAncestorsEvenIfANearerTransitionTakesIt() {
        start(withBAndC(tree().on(GO)
                .priority(Priority.HIGH)
                .goTo("c")
                .state("p", p -> p.on(GO).swallow().state("a", s -> s.on(GO).goTo("b")))));
        send(GO);
        assertThat(path()).isEqualTo("b");
    }

    @Test
    void aHigherPriorityOnTheSameStateBeatsASwallow() {
        start(withBAndC(tree().state(
                        "a",
                        s -> s.run(Behaviors.succeed())
                                .onDone()
                                .swallow()
                                .onSuccess()
                                .priority(Priority.HIGH)
                                .goTo("b"))));
        assertThat(path()).isEqualTo("b");
    }

    @Test
    void aRestartedStateStillGoesBackToWhereItCameFrom() {
        start(tree().on(GO)
                .restart()
                .goTo("stunned")
                .state("idle", s -> {})
                .state(
                        "stunned",
                        p -> p.after(3)
                                .goBack()
                                .state("falling", s -> s.after(1).goToNext())
                                .state("down", s -> {})));
        send(GO);
        test.step();
        assertThat(path()).isEqualTo("stunned/down");
        send(GO);
        test.step(3);
        assertThat(path()).isEqualTo("idle");
    }

    @Test
    void aPureConditionIsAskedOnlyWhenItsKeyChanges() {
        int[] asked = {0};
        Condition<Object> counted = Condition.overKeys("counted", facts -> ++asked[0] > 0 && facts.get(X), X);
        start(withBAndC(tree().state("a", s -> s.run(task("A")).when(counted).goTo("b"))));
        asked[0] = 0;
        set(Y, true);
        send(NOISE);
        test.step(5);
        assertThat(asked[0]).isZero();
        set(X, true);
        assertThat(path()).isEqualTo("b");
    }

    @Test
    void aKeyThatATaskWritesIsActedOnInTheNextThink() {
        start(withBAndC(tree().state(
                        "a",
                        s -> s.background(Behaviors.set(X, true))
                                .when(X.isTrue())
                                .goTo("b"))));
        assertThat(path()).isEqualTo("a");
        test.step();
        assertThat(path()).isEqualTo("b");
    }
}
