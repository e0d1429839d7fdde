package dev.vigil.defaults;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.agent.Conditions.hasTag;
import static dev.vigil.bt.Abort.BOTH;
import static dev.vigil.bt.BehaviorTree.selector;
import static dev.vigil.bt.BehaviorTree.when;
import static dev.vigil.bt.BehaviorTree.withService;
import static dev.vigil.combat.Abilities.recover;
import static dev.vigil.combat.CombatTags.DEAD;
import static dev.vigil.combat.CombatTags.REELING;
import static dev.vigil.defaults.Yard.GUARDS;
import static dev.vigil.defaults.Yard.HEROES;
import static dev.vigil.defaults.Yard.TARGET;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Vec;
import dev.vigil.combat.AfterDeath;
import dev.vigil.combat.CombatEvents;
import dev.vigil.combat.Fighter;
import dev.vigil.movement.GridCell;
import dev.vigil.movement.Move;
import dev.vigil.movement.Walk;
import dev.vigil.perception.DamageSense;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.Memory;
import dev.vigil.perception.Noise;
import dev.vigil.perception.Recall;
import dev.vigil.perception.Sight;
import dev.vigil.perception.TeamSense;
import dev.vigil.perception.Tracking;
import dev.vigil.statetree.StateTree;
import dev.vigil.testkit.Sweep;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each guard of the manual, with each way of reeling and dying, struck in each update of a hunt. */
class InterruptedGuardTest {
    private static final GameTag STUN = GameTag.of("stun");
    private static final GameTag ALARM = GameTag.of("alarm");
    private static final Noise STEP = Noise.of("step");

    /** The player is heard in update 3, and steps into view in update 8. */
    private static final int HUNT = 14;

    private static final class Scene {
        final Yard yard = new Yard();
        final AiActor player = yard.add(HEROES, 10, 22);
        final Agent<AiActor> guard;

        Scene(Behavior<Object> brain) {
            guard = yard.add(GUARDS, 10, 10)
                    .possess(
                            brain,
                            Sight.range(9),
                            Hearing.range(15),
                            DamageSense.create(),
                            TeamSense.create(),
                            Walk.speed(1),
                            Fighter.health(100).afterDeath(AfterDeath.KEEP_AGENT));
            yard.test.before(3, () -> yard.perception.emit(STEP, player));
            yard.test.before(8, () -> Yard.move(player, 14, 12));
        }

        void assertHuntsIn(double seconds, String when) {
            yard.test.run(seconds);
            assertThat(guard.board().get(TARGET)).as(when).isSameAs(player);
            assertThat(guard.isRunning("chase"))
                    .as(() -> when + "\n" + guard.explain())
                    .isTrue();
        }
    }

    /** Ways to give a guard the states "reel" and "dead". */
    private static void combine(ManualGuards guard, BiConsumer<String, Behavior<Object>> out) {
        BiConsumer<String, Consumer<StateTree.Builder<Object>>> before = (name, states) -> {
            StateTree.Builder<Object> tree = StateTree.named("guard");
            states.accept(tree);
            out.accept(name, guard.addTo(tree).on(ALARM).goTo(guard.first).build());
        };
        BiConsumer<String, Consumer<StateTree.Builder<Object>>> after = (name, states) -> {
            StateTree.Builder<Object> tree = guard.addTo(StateTree.named("guard"));
            states.accept(tree);
            out.accept(name, tree.on(ALARM).goTo(guard.first).build());
        };
        before.accept(
                "states first",
                tree -> tree.state("dead", s -> s.enterIf(hasTag(DEAD)).terminal())
                        .state("reel", s -> s.enterIf(hasTag(REELING)).run(recover())));
        before.accept(
                "states that name the next",
                tree -> tree.state(
                                "dead",
                                s -> s.enterIf(hasTag(DEAD))
                                        .run(recover())
                                        .onDone()
                                        .goTo(guard.first))
                        .state(
                                "reel",
                                s -> s.enterIf(hasTag(REELING))
                                        .run(recover())
                                        .onDone()
                                        .goTo(guard.first)));
        StateTree.Builder<Object> twoStates = StateTree.named("guard")
                .state(
                        "dying",
                        s -> s.enterIf(hasTag(DEAD))
                                .run(named("dead", waitSeconds(0.2)))
                                .onDone()
                                .goTo("dead"))
                .state("reel", s -> s.enterIf(hasTag(REELING)).run(recover()));
        out.accept(
                "a death in two states",
                guard.addTo(twoStates)
                        .state("dead", s -> s.run(idle()))
                        .on(ALARM)
                        .goTo(guard.first)
                        .build());
        after.accept(
                "events",
                tree -> tree.on(CombatEvents.DIED)
                        .goTo("dead")
                        .on(CombatEvents.STAGGERED)
                        .goTo("reel")
                        .on(CombatEvents.KNOCKED_DOWN)
                        .goTo("reel")
                        .state("dead", s -> s.run(waitSeconds(0.2)))
                        .state("reel", s -> s.on(CombatEvents.RECOVERED).goTo(guard.first)));
        after.accept(
                "conditions",
                tree -> tree.when(hasTag(DEAD))
                        .goTo("dead")
                        .when(hasTag(REELING))
                        .goTo("reel")
                        .state("dead", s -> s.run(idle()))
                        .state("reel", s -> s.run(recover())));
        out.accept(
                "an outer tree",
                StateTree.named("body")
                        .state("dead", s -> s.enterIf(hasTag(DEAD)).terminal())
                        .state("reel", s -> s.enterIf(hasTag(REELING)).run(recover()))
                        .state("well", s -> s.run(guard.alone()))
                        .build());
        out.accept("an outer behavior tree", branchesAbove(guard.alone()));
    }

    private static Behavior<Object> branchesAbove(Behavior<Object> guard) {
        return selector(
                when(hasTag(DEAD), BOTH, named("dead", idle())),
                when(hasTag(REELING), BOTH, named("reel", idle())),
                guard);
    }

    static List<Named<Behavior<Object>>> fighters() {
        List<Named<Behavior<Object>>> all = new ArrayList<>();
        for (ManualGuards guard : ManualGuards.values()) {
            combine(guard, (way, brain) -> all.add(Named.of(guard + " with " + way, brain)));
        }
        Behavior<Object> branches = selector(
                when(Move.reachable(TARGET), BOTH, named("chase", Move.chase(TARGET))),
                when(TARGET.isSet(), BOTH, named("wait", ManualGuards.LURK)),
                idle());
        all.add(Named.of("a behavior tree", withService(Tracking.target(TARGET), branchesAbove(branches))));
        return all;
    }

    static List<Named<Behavior<Object>>> everyGuard() {
        List<Named<Behavior<Object>>> all = fighters();
        for (ManualGuards guard : ManualGuards.values()) {
            all.add(Named.of(guard + " alone", guard.alone()));
            all.add(Named.of(guard + " after recover", sequence(recover(), guard.alone())));
            all.add(Named.of(
                    guard + " with a stun that ends",
                    guard.addTo(StateTree.named("guard"))
                            .on(STUN)
                            .goTo("stunned")
                            .state("stunned", s -> s.run(waitSeconds(0.5)))
                            .build()));
            all.add(Named.of(
                    guard + " with a stun that leads on",
                    guard.addTo(StateTree.named("guard"))
                            .on(STUN)
                            .goTo("stunned")
                            .state("stunned", s -> s.after(0.5).goTo(guard.first))
                            .build()));
        }
        return all;
    }

    @ParameterizedTest
    @MethodSource("everyGuard")
    void itHuntsAgainAfterAnyInterruption(Behavior<Object> brain) {
        List<Named<Consumer<Scene>>> blows = List.of(
                Named.of("a stagger", scene -> scene.yard.hit(scene.player, scene.guard.actor(), 50)),
                Named.of("a knockdown", scene -> scene.yard.hit(scene.player, scene.guard.actor(), 100)),
                Named.of("an interrupt", scene -> scene.guard.interrupt("a cut scene")),
                Named.of("a stun", scene -> scene.guard.send(STUN)),
                Named.of("a death", scene -> {
                    scene.yard.combat.kill(scene.guard.actor(), scene.player);
                    scene.yard.test.step(2);
                    scene.yard.combat.revive(scene.guard.actor());
                }));
        for (Named<Consumer<Scene>> blow : blows) {
            for (int update = 0; update < HUNT; update++) {
                Scene scene = new Scene(brain);
                scene.guard.thinkEvery(update % 2 * 0.15);
                scene.yard.test.step(update);
                blow.getPayload().accept(scene);
                scene.assertHuntsIn(2.6, blow.getName() + " after " + update + " updates");
            }
        }
    }

    @ParameterizedTest
    @MethodSource("fighters")
    void itStaysInItsReelingStateForAsLongAsItReels(Behavior<Object> brain) {
        for (int update = 0; update < HUNT; update++) {
            Scene scene = new Scene(brain);
            scene.yard.test.step(update);
            scene.yard.hit(scene.player, scene.guard.actor(), 50);
            while (scene.guard.actor().hasTag(REELING)) {
                scene.yard.test.step();
                assertThat(scene.guard.isRunning("reel"))
                        .as(scene.guard::explain)
                        .isTrue();
            }
            scene.assertHuntsIn(0.1, "after " + update + " updates");
        }
    }

    @ParameterizedTest
    @MethodSource("fighters")
    void deadItSensesNothingAndLiesStillUntilItIsRevived(Behavior<Object> brain) {
        for (int update = 0; update < HUNT; update++) {
            Scene scene = new Scene(brain);
            scene.yard.test.step(update);
            scene.yard.hit(scene.player, scene.guard.actor(), 0);
            scene.yard.combat.kill(scene.guard.actor(), scene.player);
            for (int i = 0; i < HUNT; i++) {
                scene.yard.perception.emit(STEP, scene.player);
                scene.yard.test.step();
                assertThat(scene.guard.isRunning("dead"))
                        .as(scene.guard::explain)
                        .isTrue();
                assertThat(scene.guard.board().get(TARGET)).isNull();
                assertThat(Memory.of(scene.guard).count(Recall.KNOWN)).isZero();
                scene.guard.send(ALARM);
                if (i == HUNT / 2) {
                    scene.guard.interrupt("a cut scene");
                }
            }
            scene.yard.test.step();
            scene.yard.combat.revive(scene.guard.actor());
            scene.assertHuntsIn(0.1, "after " + update + " updates");
        }
    }

    @ParameterizedTest
    @MethodSource("fighters")
    void allOfThatCanBeSavedInAnyUpdate(Behavior<Object> brain) {
        new Sweep(30, () -> {
                    Scene scene = new Scene(brain);
                    return scene.yard
                            .test
                            .before(10, () -> scene.yard.hit(scene.player, scene.guard.actor(), 50))
                            .before(24, () -> scene.yard.combat.kill(scene.guard.actor(), scene.player))
                            .before(28, () -> scene.yard.combat.revive(scene.guard.actor()));
                })
                .restores();
    }

    @Test
    void aHuntThatEndsByItsOwnRulesIsNotTakenUpAgain() {
        StateTree.Builder<Object> tree = StateTree.named("guard")
                .evaluator(Tracking.target(TARGET))
                .state("patrol", s -> s.on(Tracking.TARGET_ACQUIRED).goTo("chase"))
                .state(
                        "chase",
                        s -> s.background(Move.chase(TARGET))
                                .after(2)
                                .goTo("patrol")
                                .on(ALARM)
                                .goTo("patrol"));
        Scene tired = new Scene(tree.build());
        tired.assertHuntsIn(1, "at first");
        tired.yard.test.run(2);
        Scene recalled = new Scene(tree.build());
        recalled.assertHuntsIn(1, "at first");
        recalled.guard.send(ALARM);
        recalled.yard.test.run(0.5);
        assertThat(List.of(tired, recalled)).allMatch(scene -> scene.guard.isRunning("patrol"));
    }

    @ParameterizedTest
    @EnumSource(ManualGuards.class)
    void aChaseThatHasFailedGoesOnOnceTheWayIsOpen(ManualGuards guard) {
        Scene scene = new Scene(guard.alone());
        scene.assertHuntsIn(1, "at first");
        var gate = scene.yard.level.door(12, 0, 1, 40, GridCell.PIT);
        gate.close();
        scene.yard.test.run(3.3);
        gate.open();
        scene.assertHuntsIn(1.2, "after the gate");
    }

    @ParameterizedTest
    @EnumSource(ManualGuards.class)
    void aGuardWithNoDeathStateThatTheGameTagsAsDeadStandsStillAndCanBeRevived(ManualGuards guard) {
        Scene scene = new Scene(guard.alone());
        scene.assertHuntsIn(1, "at first");
        scene.guard.actor().addTag(DEAD);
        Vec place = scene.guard.actor().position(new Vec());
        scene.yard.test.run(2);
        assertThat(scene.guard.actor().position(new Vec())).isEqualTo(place);
        scene.guard.actor().removeTag(DEAD);
        scene.assertHuntsIn(0.1, "revived");
    }

    @Test
    void anOrderThatCameJustBeforeTheDeathIsNotCarriedOut() {
        List<String> done = new ArrayList<>();
        Scene scene = new Scene(StateTree.named("guard")
                .on(ALARM)
                .goTo("ring")
                .on(CombatEvents.DIED)
                .goTo("dead")
                .state("post", s -> s.run(idle()))
                .state("ring", s -> s.run(action("ring", context -> done.add("rang"))))
                .state(
                        "dead",
                        s -> s.background(action(
                                        "blame",
                                        context -> done.add(
                                                "killed by " + context.event().actor())))
                                .terminal())
                .build());
        scene.yard.test.step();
        scene.guard.send(ALARM);
        scene.yard.combat.kill(scene.guard.actor(), scene.player);
        scene.yard.test.run(1);
        assertThat(done).containsExactly("killed by actor 1");
    }

    @Test
    void aCorpseSaysWhyItsTransitionsDoNotFire() {
        Scene scene = new Scene(fighters().get(0).getPayload());
        scene.yard.combat.kill(scene.guard.actor(), null);
        scene.yard.test.step();
        assertThat(scene.guard.explain()).contains("on alarm: not while it is dead", "no target, since it is dead");
    }
}
