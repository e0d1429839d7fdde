package dev.vigil;

import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.uninterruptible;
import static dev.vigil.bt.Abort.BOTH;
import static dev.vigil.bt.BehaviorTree.selector;
import static dev.vigil.bt.BehaviorTree.tree;
import static dev.vigil.bt.BehaviorTree.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Key;
import dev.vigil.statetree.Priority;
import dev.vigil.statetree.StateTree;
import dev.vigil.testkit.CallLog;
import dev.vigil.testkit.Sweep;
import dev.vigil.testkit.TestWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A state tree inside a behavior tree inside a state tree. */
class NestedTreesTest {
    private static final BoolKey ALARM = Key.bool("alarm");
    private static final GameTag OPENING = GameTag.of("opening");
    private static final GameTag RETREAT = GameTag.of("retreat");
    private static final GameTag STUN = GameTag.of("stun");

    private static final String CIRCLES = "enter circle, tick circle";
    private static final String SWINGS = "exit circle aborted, enter swing, tick swing";
    private static final String SWUNG = "tick swing, exit swing succeeded, ";

    private static Behavior<Object> boss(CallLog calls) {
        Behavior<Object> duel = StateTree.named("duel")
                .state("circling", s -> s.run(calls.task("circle")).on(OPENING).goTo("striking"))
                .state(
                        "striking",
                        s -> s.run(uninterruptible(9, calls.task("swing").succeedsOn(3)))
                                .onDone()
                                .goTo("recovering"))
                .state(
                        "recovering",
                        s -> s.run(calls.task("recover").succeedsOn(2)).onDone().succeed())
                .build();
        Behavior<Object> fight = tree(
                "fight",
                selector(when(ALARM.isTrue(), BOTH, calls.task("dodge")), sequence(duel, calls.task("taunt"))));
        return StateTree.named("boss")
                .on(STUN)
                .priority(Priority.CRITICAL)
                .goTo("stunned")
                .state("fighting", s -> s.run(fight).on(RETREAT).goTo("fleeing"))
                .state("fleeing", s -> s.run(calls.task("flee")))
                .state("stunned", s -> s.after(1).goTo("fighting"))
                .build();
    }

    /** Something that the game does before an update. */
    private record Cue(int update, Consumer<Agent<?>> action) {}

    private static Cue event(int update, GameTag tag) {
        return new Cue(update, agent -> agent.send(tag));
    }

    private static Cue alarm(int update, boolean value) {
        return new Cue(update, agent -> agent.board().set(ALARM, value));
    }

    private static TestWorld scenario(List<Cue> cues) {
        TestWorld test = new TestWorld().dt(1);
        Agent<?> agent = test.spawn(boss(test.calls()));
        for (Cue cue : cues) {
            test.before(cue.update, () -> {
                if (agent.isActive()) {
                    cue.action.accept(agent);
                }
            });
        }
        return test;
    }

    private static void expect(List<Cue> cues, String... updates) {
        TestWorld test = scenario(cues);
        List<String> actual = new ArrayList<>();
        while (actual.size() < updates.length) {
            actual.add(String.join(", ", test.step().calls().take()));
        }
        assertThat(actual).containsExactly(updates);
        new Sweep(updates.length, () -> scenario(cues)).interruptions().restores();
    }

    @Test
    void anEventReachesTheInnermostTreeAndItsEndReachesTheBehaviorTree() {
        expect(
                List.of(event(2, OPENING)),
                CIRCLES,
                SWINGS,
                "tick swing",
                SWUNG + "enter recover, tick recover",
                "tick recover, exit recover succeeded, enter taunt, tick taunt");
    }

    @Test
    void anAbortResetsTheInnerStateTree() {
        expect(
                List.of(event(2, OPENING), alarm(5, true), alarm(6, false)),
                CIRCLES,
                SWINGS,
                "tick swing",
                SWUNG + "enter recover, tick recover",
                "exit recover aborted, enter dodge, tick dodge",
                "exit dodge aborted, " + CIRCLES);
    }

    @Test
    void anAbortComesBeforeAnEventForTheTreeThatItAborts() {
        expect(
                List.of(event(2, OPENING), alarm(2, true), alarm(3, false)),
                CIRCLES,
                "exit circle aborted, enter dodge, tick dodge",
                "exit dodge aborted, " + CIRCLES,
                "tick circle");
    }

    @Test
    void anAbortWaitsForUninterruptibleWorkInTheInnerTree() {
        expect(
                List.of(event(2, OPENING), alarm(3, true)),
                CIRCLES,
                SWINGS,
                "tick swing",
                SWUNG + "enter dodge, tick dodge");
    }

    @Test
    void anOuterTransitionWaitsForItTooAndKeepsItsEvent() {
        expect(
                List.of(event(2, OPENING), event(3, RETREAT)),
                CIRCLES,
                SWINGS,
                "tick swing",
                SWUNG + "enter flee, tick flee");
    }

    @Test
    void ofATransitionAndAnAbortThatBothWaitTheOuterOneWins() {
        expect(
                List.of(event(2, OPENING), alarm(3, true), event(4, RETREAT)),
                CIRCLES,
                SWINGS,
                "tick swing",
                SWUNG + "enter flee, tick flee");
    }

    @Test
    void aCriticalTransitionCutsThroughEveryLayer() {
        expect(List.of(event(2, OPENING), event(3, STUN)), CIRCLES, SWINGS, "exit swing aborted", CIRCLES);
    }

    @Test
    void oneExplanationCoversEveryLayer() {
        TestWorld test = scenario(List.of(event(2, OPENING), alarm(3, true))).step(3);
        assertThat(test.world().agents().get(0).explain())
                .containsSubsequence(
                        "boss",
                        "fighting",
                        "not dodge",
                        "an abort is due",
                        "duel",
                        "striking",
                        "uninterruptible",
                        "swing");
    }
}
