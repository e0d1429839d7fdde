package dev.vigil.bt;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.succeed;
import static dev.vigil.bt.Abort.BOTH;
import static dev.vigil.bt.Abort.LOWER_PRIORITY;
import static dev.vigil.bt.Abort.SELF;
import static dev.vigil.bt.BehaviorTree.parallelAll;
import static dev.vigil.bt.BehaviorTree.selector;
import static dev.vigil.bt.BehaviorTree.shuffledSelector;
import static dev.vigil.bt.BehaviorTree.when;
import static dev.vigil.bt.BehaviorTree.withService;
import static dev.vigil.bt.Decorators.cooldown;
import static dev.vigil.bt.Decorators.invert;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Check;
import dev.vigil.agent.Child;
import dev.vigil.agent.Finding;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

/** Lower-priority aborts under nodes that a user wrote. */
class OwnCompositesTest extends TreeFixture {
    /** What a composite declares about its children. */
    private enum Guards implements BiConsumer<Assembly<Object>, List<Child>> {
        HIDDEN,
        EXPOSED;

        @Override
        public void accept(Assembly<Object> assembly, List<Child> children) {
            if (this == EXPOSED) {
                children.forEach(assembly::exposeGuards);
            }
        }
    }

    /** Runs its second child if near is true on entry, and otherwise its first. */
    private static Behavior<Object> either(
            BiConsumer<Assembly<Object>, List<Child>> declare, Behavior<Object> first, Behavior<Object> second) {
        return new Behavior<>("either") {
            @Override
            protected Task<Object> assemble(Assembly<Object> assembly) {
                List<Child> children = assembly.alternatives(List.of(first, second));
                declare.accept(assembly, children);
                return context -> {
                    boolean other =
                            children.get(1).isRunning() || (!children.get(0).isRunning() && context.get(NEAR));
                    Status status = children.get(other ? 1 : 0).tick();
                    return status == Status.RUNNING ? context.sleep() : status;
                };
            }
        };
    }

    private static void byNear(Assembly<Object> assembly, List<Child> children) {
        assembly.exposeGuards(children.get(0), context -> !context.get(NEAR));
        assembly.exposeGuards(children.get(1), context -> context.get(NEAR));
    }

    private Behavior<Object> attack(Abort abort) {
        return when(ALARM.isTrue(), abort, run("attack"));
    }

    private static List<String> findings(Behavior<Object> root) {
        return named("guard", root).check().stream().map(Finding::toString).toList();
    }

    @Test
    void anExposedGuardInterruptsAlsoFromANestedSelector() {
        expect(
                () -> spawn(selector(
                                either(Guards.EXPOSED, selector(failing("try"), attack(BOTH)), idle()), run("patrol")))
                        .at(2, ALARM, true),
                fails("try") + ", " + starts("patrol"),
                switches("patrol", "attack"));
    }

    @Test
    void aGuardInAChildThatWouldNotBePickedInterruptsNothing() {
        expect(
                () -> spawn(selector(either(OwnCompositesTest::byNear, failing("try"), attack(BOTH)), run("patrol")))
                        .at(2, ALARM, true)
                        .at(3, ALARM, false)
                        .at(3, NEAR, true)
                        .at(4, ALARM, true),
                fails("try") + ", " + starts("patrol"),
                "tick patrol",
                "tick patrol",
                switches("patrol", "attack"));
    }

    @Test
    void aNodeWithOneChildNeedsToDeclareNothing() {
        expect(
                () -> {
                    Behavior<Object> tree = selector(whileOk(attack(BOTH)), run("patrol"));
                    assertThat(findings(tree)).isEmpty();
                    spawn(tree).at(2, ALARM, true);
                },
                starts("patrol"),
                switches("patrol", "attack"));
    }

    private static Behavior<Object> whileOk(Behavior<Object> body) {
        return new Behavior<>("while") {
            @Override
            protected Task<Object> assemble(Assembly<Object> assembly) {
                Check check = assembly.check(OK.isTrue());
                Child child = assembly.child(body);
                return context -> {
                    Status status = !check.watch() && child.mayInterrupt() ? Status.FAILURE : child.tick();
                    return status == Status.RUNNING ? context.sleep() : status;
                };
            }
        };
    }

    @Test
    void anExplanationLooksIntoTheChildThatWouldBePicked() {
        assertThat(spawn(selector(either(OwnCompositesTest::byNear, attack(BOTH), run("other")), run("patrol")))
                        .explainAfter(1))
                .contains("not attack: it needs alarm to be true")
                .doesNotContain("not other");
    }

    @Test
    void aHiddenGuardGetsAFindingWithItsPathAndTheFix() {
        assertThat(findings(selector(either(Guards.HIDDEN, attack(BOTH), idle()), run("patrol"))))
                .singleElement()
                .asString()
                .startsWith("guard/either/when alarm is true: a lower-priority abort can never fire through 'either'")
                .contains("move the guard above", "exposeGuards");
    }

    @Test
    void everyWayToHideAGuardIsFound() {
        Behavior<Object> patrol = run("patrol");
        List<Behavior<Object>> hiding = List.of(
                either(Guards.HIDDEN, attack(BOTH), patrol),
                either(Guards.HIDDEN, idle(), attack(LOWER_PRIORITY)),
                selector(either(Guards.HIDDEN, idle(), invert(attack(BOTH))), patrol),
                selector(either(Guards.HIDDEN, cooldown(Cooldown.of(1).abortsLowerPriority(), idle()), idle()), patrol),
                selector(either(Guards.HIDDEN, selector(run("try"), attack(BOTH)), idle()), patrol),
                selector(
                        either((assembly, children) -> assembly.exposeGuards(children.get(0)), idle(), attack(BOTH)),
                        patrol),
                selector(parallelAll(either(Guards.EXPOSED, attack(BOTH), idle())), patrol),
                selector(parallelAll(selector(attack(BOTH))), patrol),
                selector(withService(attack(BOTH), run("work")), patrol),
                shuffledSelector(patrol, either(Guards.HIDDEN, idle(), attack(BOTH))));
        assertThat(hiding)
                .allSatisfy(tree ->
                        assertThat(findings(tree)).singleElement().asString().contains("can never fire"));
    }

    @Test
    void soundTreesGetNoFindings() {
        Behavior<Object> patrol = run("patrol");
        Behavior<Object> guards = selector(attack(BOTH), when(NEAR.isTrue(), BOTH, idle()));
        List<Behavior<Object>> sound = List.of(
                selector(either(Guards.EXPOSED, attack(BOTH), attack(LOWER_PRIORITY)), patrol),
                selector(when(OK.isTrue(), BOTH, either(Guards.HIDDEN, attack(SELF), idle())), patrol),
                selector(either(Guards.HIDDEN, selector(attack(BOTH), idle()), idle()), patrol),
                selector(sequence(succeed(), guards), patrol),
                selector(patrol, either(Guards.HIDDEN, idle(), attack(BOTH))));
        assertThat(sound).allSatisfy(tree -> assertThat(findings(tree)).isEmpty());
    }

    @Test
    void anExposedGuardThatCannotInterruptGetsTheUsualFinding() {
        assertThat(findings(selector(either(Guards.EXPOSED, idle(), attack(SELF)), run("patrol"))))
                .singleElement()
                .asString()
                .contains("'attack' cannot interrupt 'patrol'");
    }

    @Test
    void aTestThatReadsTheStateOfARunIsRefused() {
        BiConsumer<Assembly<Object>, List<Child>> wrong = (assembly, children) -> {
            Slot.OfInt place = assembly.perRun().intSlot();
            assembly.exposeGuards(children.get(0), context -> place.get(context) == 0);
        };
        spawn(selector(either(wrong, attack(BOTH), idle()), run("patrol"))).at(2, ALARM, true);
        assertThatThrownBy(() -> test.step(2)).hasStackTraceContaining("can read only its perAgent() slots");
    }
}
