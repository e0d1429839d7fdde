package dev.vigil.statetree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Condition;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class EventsTest extends TreeFixture {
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
                .startsWith("it needs 'loud'");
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
    void anEventWhoseTargetIsActiveGoesNoFurtherUp() {
        start(withBAndC(tree().on(GO).goTo("b").state("a", s -> s.on(GO).goTo("a"))));
        send(GO);
        assertThat(path()).isEqualTo("a");
    }

    @Test
    void aListenerHearsTagsBelowItsOwnButNotLongerNames() {
        start(withBAndC(tree().state("a", s -> s.on(NOISE).goTo("b"))));
        send(GameTag.of("noisy"));
        assertThat(path()).isEqualTo("a");
        assertThat(records(TraceRecord.EventDropped.class)).hasSize(1);
        send(GameTag.of("noise.step"));
        assertThat(path()).isEqualTo("b");
    }
}
