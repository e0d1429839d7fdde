package dev.vigil.statetree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Conditions;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class TransitionsTest extends TreeFixture {
    private StateTree.Builder<Object> withBAndC(StateTree.Builder<Object> tree) {
        return tree.state("b", s -> s.run(task("B"))).state("c", s -> s.run(task("C")));
    }

    @Test
    void aStateThatIsBeingLeftGetsNoFurtherTick() {
        start(withBAndC(tree().state("a", s -> s.run(task("A")).when(X.isTrue()).goTo("b"))));
        set(X, true);
        calls.expect("exit A aborted", "enter B", "tick B");
    }

    @Test
    void anEventSentOnEnterIsQueuedAndLeadsBackEachTime() {
        start(tree().state("ground", g -> g.on(GO).goTo("air").state("idle", s -> s.run(task("Idle"))))
                .state(
                        "air",
                        a -> a.on(BACK)
                                .goTo("ground")
                                .state("jump", s -> s.run(task("Jump").onEnter(c -> c.send(BACK))))));
        for (int i = 0; i < 2; i++) {
            send(GO);
            calls.expect(
                    "exit Idle aborted", "enter Jump", "tick Jump", "exit Jump aborted", "enter Idle", "tick Idle");
        }
    }

    @Test
    void eventsSentInTickAndInExitAreQueuedToo() {
        start(tree().state(
                        "a",
                        s -> s.run(task("A")
                                        .onTick(c -> {
                                            if (c.get(X)) {
                                                c.send(GO);
                                            }
                                        })
                                        .onExit(c -> c.send(BACK)))
                                .on(GO)
                                .goTo("b"))
                .state("b", s -> s.run(task("B")).on(BACK).goTo("c"))
                .state("c", s -> s.run(task("C"))));
        set(X, true);
        calls.expect("tick A", "exit A aborted", "enter B", "tick B", "exit B aborted", "enter C", "tick C");
    }

    @Test
    void theEnteredStateReadsThePayloadForAsLongAsItIsActive() {
        Consumer<TaskContext<Object>> read = c -> {
            Vec at = new Vec();
            c.event().point(at);
            calls.add("at " + at);
        };
        start(tree().state("idle", s -> s.on(NOISE).goTo("investigate"))
                .state(
                        "investigate",
                        s -> s.run(Behaviors.sequence(
                                task("go").onEnter(read).succeedsOn(3),
                                task("look").onEnter(read)))));
        agent.send(NOISE.child("step")).at(new Vec(3, 4));
        test.step();
        agent.send(NOISE).at(new Vec(9, 9));
        test.step(2);
        calls.expectIgnoringTicks("enter go", "at (3, 4)", "exit go succeeded", "enter look", "at (3, 4)");
    }

    @Test
    void aTransitionsConditionAndEnterConditionsReadThePayload() {
        start(tree().state(
                        "a",
                        s -> s.on(NOISE)
                                .onlyIf(Condition.of("loud", f -> f.event().number() > 50))
                                .goTo("b"))
                .state(
                        "b",
                        s -> s.enterIf(Condition.of(
                                        "not deafening", f -> f.event().number() < 100))
                                .terminal()));
        for (double level : new double[] {10, 200, 60}) {
            assertThat(path()).isEqualTo("a");
            agent.send(NOISE).number(level);
            test.step();
        }
        assertThat(path()).isEqualTo("b");
        assertThat(records(TransitionTurnedDown.class))
                .extracting(TraceRecord::cause)
                .startsWith("it needs loud");
    }

    @Test
    void oneEventCausesAtMostOneTransitionEvenAcrossNestedTrees() {
        StateTree<Object> inner = StateTree.named("inner")
                .state("i", s -> s.run(task("I")).on(GO).goTo("j"))
                .state("j", s -> s.run(task("J")))
                .build();
        start(tree().run(inner)
                .state("a", s -> s.on(GO).goTo("b"))
                .state("b", s -> s.on(BACK).goTo("a").on(GO).onlyIf(X.isTrue()).goTo("a")));
        agent.board().set(X, true);
        send(GO);
        assertThat(agent.isRunning("b") && agent.isRunning("i")).isTrue();
        agent.board().set(X, false);
        send(GO);
        assertThat(agent.isRunning("b") && agent.isRunning("j")).isTrue();
    }

    @Test
    void eventsOfOneUpdateAreTakenInOrder() {
        start(tree().state("a", s -> s.on(GO).goTo("b"))
                .state("b", s -> s.on(BACK).goTo("c"))
                .state("c", s -> s.on(NOISE).goTo("a")));
        send(BACK, GO);
        assertThat(path()).isEqualTo("b");
        assertThat(records(TraceRecord.EventDropped.class))
                .extracting(TraceRecord.EventDropped::tag)
                .containsExactly(BACK);
        send(BACK, NOISE);
        assertThat(path()).isEqualTo("a");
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
    void successAndFailureTakeTheirOwnTransitionsAndClimbThroughAncestors() {
        start(withBAndC(tree().state(
                        "p",
                        p -> p.onFailure()
                                .goTo("c")
                                .state(
                                        "a",
                                        s -> s.run(task("A").failsOn(2))
                                                .onSuccess()
                                                .goTo("b")))));
        test.step();
        calls.expect("tick A", "exit A failed", "enter C", "tick C");
    }

    @Test
    void withNoTransitionSelectionRunsAgainFromTheRootAndKeepsWhatStaysActive() {
        spawn(tree().state(
                        "p",
                        p -> p.enterIf(X.isFalse())
                                .run(task("P"))
                                .state("a", s -> s.run(task("A").succeedsOn(2))))
                .state("b", s -> s.run(task("B"))));
        test.step(2);
        calls.expectIgnoringTicks("enter P", "enter A", "exit A succeeded", "enter A");
        set(X, true);
        calls.expectIgnoringTicks("exit A succeeded", "exit P aborted", "enter B");
    }

    @Test
    void aCompletionThatNamesAnActiveAncestorSelectsItsChildrenAgain() {
        start(tree().state(
                        "p",
                        p -> p.run(task("P"))
                                .state(
                                        "a",
                                        s -> s.run(task("A").succeedsOn(2))
                                                .onDone()
                                                .goToNext())
                                .state(
                                        "b",
                                        s -> s.run(task("B").succeedsOn(2))
                                                .onDone()
                                                .goTo("p"))));
        test.step(2);
        calls.expectIgnoringTicks("exit A succeeded", "enter B", "exit B succeeded", "enter A");
    }

    @Test
    void ifNothingCanBeSelectedTheTreeFailsAndSaysWhyForEachState() {
        spawn(tree().state("a", s -> s.enterIf(X.isTrue()).terminal())
                .state("p", p -> p.state("b", s -> s.enterIf(Y.isSet()).terminal())));
        test.step();
        String why = "a needs x is true (x is unset); b needs y is set (y is unset)";
        assertThat(records(TransitionTurnedDown.class))
                .extracting(TraceRecord::cause)
                .containsExactly(why);
        assertThat(records(TraceRecord.Exited.class))
                .extracting(TraceRecord.Exited::reason)
                .containsExactly(ExitReason.FAILED);
        assertThat(agent.explain()).contains(why);
        set(X, true);
        assertThat(path()).isEqualTo("a");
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
    void anEventWaitsForUninterruptibleWorkAndThenBeatsTheCompletion() {
        start(withBAndC(tree().state(
                        "a",
                        s -> s.run(Behaviors.uninterruptible(10, task("A").succeedsOn(4)))
                                .onDone()
                                .goTo("c")
                                .on(GO)
                                .goTo("b"))));
        send(GO);
        assertThat(agent.explain()).contains("goes to b on go: it waits for uninterruptible work");
        test.step(2);
        calls.expect("tick A", "tick A", "tick A", "exit A succeeded", "enter B", "tick B");
        assertThat(records(TransitionTurnedDown.class)).hasSize(1);
    }

    @Test
    void nothingNewStartsBetweenTheEndOfUninterruptibleWorkAndTheTransition() {
        start(withBAndC(tree().state(
                        "a",
                        s -> s.when(X.isTrue())
                                .goTo("b")
                                .run(Behaviors.sequence(
                                        Behaviors.uninterruptible(10, task("A").succeedsOn(3)),
                                        Behaviors.uninterruptible(10, task("next")))))));
        set(X, true);
        test.step();
        calls.expectIgnoringTicks("exit A succeeded", "enter B");
    }

    @Test
    void aWaitingTransitionIsDecidedAgainOnTheFactsAsTheyStand() {
        start(withBAndC(tree().state(
                        "a",
                        s -> s.run(Behaviors.uninterruptible(10, task("A").succeedsOn(4)))
                                .when(X.isTrue())
                                .goTo("b")
                                .on(GO)
                                .onlyIf(X.isTrue())
                                .goTo("b")
                                .onDone()
                                .goTo("c"))));
        agent.board().set(X, true);
        send(GO);
        set(X, false);
        test.step();
        calls.expectIgnoringTicks("exit A succeeded", "enter C");
    }

    @Test
    void theTimeLimitEndsTheWaitAndACriticalTransitionDoesNotWait() {
        start(withBAndC(tree().on(BACK)
                .goTo("a")
                .state(
                        "a",
                        s -> s.run(Behaviors.uninterruptible(3, task("A")))
                                .on(GO)
                                .goTo("b")
                                .on(NOISE)
                                .priority(Priority.CRITICAL)
                                .goTo("c"))));
        send(GO);
        assertThat(test.runUntil(() -> agent.isRunning("b"), 9)).isEqualTo(4);
        send(BACK);
        send(NOISE);
        assertThat(path()).isEqualTo("c");
    }

    @Test
    void uninterruptibleWorkInAParentDoesNotHoldUpItsChildren() {
        start(tree().state("p", p -> withChildren(p.run(Behaviors.uninterruptible(9, task("P"))))));
        send(GO);
        assertThat(path()).isEqualTo("p/b");
    }

    private static void withChildren(StateBuilder<Object> parent) {
        parent.state("a", s -> s.on(GO).goTo("b")).state("b", s -> {});
    }

    @Test
    void eachMoveAndTheExplanationGiveTheCause() {
        start(tree().when(X.isTrue())
                .goTo("flee")
                .state("patrol", s -> s.on(NOISE).goTo("look"))
                .state(
                        "look",
                        s -> s.run(Behaviors.task(
                                        "go", c -> c.elapsed() < 1 ? Status.RUNNING : c.fail("there is no way")))
                                .onFailure()
                                .goTo("rest"))
                .state("rest", s -> s.after(4).goTo("patrol"))
                .state("flee", s -> s.terminal()));
        agent.send(NOISE).at(new Vec(3, 4)).because("heard a noise at {point}");
        test.step(3);
        assertThat(agent.explain())
                .contains("rest, since 3.00 s: look failed (there is no way)")
                .contains("goes to flee when x is true: it needs x is true (x is unset)")
                .contains("goes to patrol after 4.00 s: due in 3.00 s");
        test.step(3);
        set(X, true);
        assertThat(records(TransitionTaken.class))
                .extracting(TraceRecord::cause)
                .containsExactly(
                        "the tree started",
                        "heard a noise at (3, 4) in patrol",
                        "look failed (there is no way)",
                        "4.00 s passed in rest",
                        "x is true in patrol");
    }
}
