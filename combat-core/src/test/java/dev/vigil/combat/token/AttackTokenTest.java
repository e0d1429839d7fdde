package dev.vigil.combat.token;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.uninterruptible;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.combat.token.AttackToken.commit;
import static dev.vigil.combat.token.Fight.MELEE;
import static dev.vigil.combat.token.Fight.RANGED;
import static dev.vigil.combat.token.Fight.TARGET;
import static dev.vigil.combat.token.Fight.TOKEN;
import static dev.vigil.combat.token.Fight.melee;
import static dev.vigil.combat.token.Fight.place;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.Inspection;
import dev.vigil.agent.Key;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Task;
import dev.vigil.testkit.Allocation;
import dev.vigil.testkit.Sweep;
import dev.vigil.testkit.TestWorld;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class AttackTokenTest {
    private static final Behavior<Object> SWING = TOKEN.run(sequence(waitSeconds(0.2), commit(), waitSeconds(0.3)));

    private static void sweep(int updates, Supplier<Fight> scenario) {
        new Sweep(updates, () -> {
                    Fight f = scenario.get();
                    return f.test.whenStopped(() -> {
                        f.test.run(1);
                        assertThat(f.inUse()).isZero();
                        assertThat(f.tokens.support().claims().ledgers.size()).isZero();
                    });
                })
                .interruptions()
                .restores();
    }

    @Test
    void itWaitsThenAttacksThenReturnsTheToken() {
        Fight f = new Fight(melee(1)).logged();
        f.fighter(
                "a",
                1,
                sequence(
                        TOKEN.run(sequence(commit(), f.calls.task("hit").succeedsOn(1)), f.calls.task("circle")),
                        idle()));
        f.test.step(5);
        f.calls.expectIgnoringTicks(
                "enter circle",
                "a GRANTED",
                "exit circle aborted",
                "a COMMITTED",
                "enter hit",
                "exit hit succeeded",
                "a RETURNED");
    }

    private static Fight theft() {
        Fight f = new Fight(melee(1).stealing(0.25, 0.2)).logged();
        f.fighter("far", 20, TOKEN.run(uninterruptible(9, f.calls.task("A"))));
        f.fighter("near", 1, sequence(waitSeconds(0.2), TOKEN.run(f.calls.task("B"))));
        return f;
    }

    @Test
    void theLoserOfAStealExitsWhileSettlingAndThenFails() {
        Fight f = theft();
        f.test.trace();
        f.test.step(3);
        f.calls.expectIgnoringTicks("far GRANTED", "enter A", "far STOLEN", "exit A aborted", "near GRANTED");
        f.test.step();
        f.calls.expectIgnoringTicks("enter B");
        assertThat(f.traced())
                .contains(
                        "0.30 s far lost a melee token on player: near stole it, scoring 1.33 against 0.74",
                        "0.40 s far exited with melee token (failed): its token was stolen");
        sweep(8, AttackTokenTest::theft);
    }

    private static Fight holdersRemovedInMidSwing() {
        Fight f = new Fight(melee(2).cooldown(0.3));
        for (int i = 1; i <= 4; i++) {
            AiActor actor = f.fighter("f" + i, i, SWING).actor();
            if (i <= 2) {
                f.test.before(5, actor::remove);
            }
        }
        return f;
    }

    @Test
    void whenBothHoldersAreRemovedOthersFollowAfterTheCooldown() {
        Fight f = holdersRemovedInMidSwing().logged();
        f.test.step(6);
        f.calls.expect("f1 GRANTED", "f2 GRANTED", "f1 COMMITTED", "f2 COMMITTED", "f1 RETURNED", "f2 RETURNED");
        f.test.step();
        f.calls.expect("f3 GRANTED", "f4 GRANTED");
        sweep(9, AttackTokenTest::holdersRemovedInMidSwing);
    }

    private static Fight staggeredAfterTheGrant(boolean interrupt) {
        Fight f = new Fight(melee(1));
        Agent<AiActor> a = f.fighter("a", 1, TOKEN.run(f.calls.task("hit")));
        f.test.before(
                2, interrupt ? () -> a.interrupt("staggered") : () -> f.tokens.releaseAll(a.actor(), "staggered"));
        return f;
    }

    @Test
    void aStaggerBetweenTheGrantAndTheNextThinkReturnsTheToken() {
        for (boolean interrupt : new boolean[] {true, false}) {
            Fight f = staggeredAfterTheGrant(interrupt).logged();
            f.test.step(2);
            assertThat(f.calls.take()).startsWith("a GRANTED", "a RETURNED").doesNotContain("enter hit");
            sweep(6, () -> staggeredAfterTheGrant(interrupt));
        }
    }

    @Test
    void theBestScoreWinsInEachOrderOfCreation() {
        for (String order : List.of("123", "132", "213", "231", "312", "321")) {
            Supplier<Fight> scenario = () -> {
                Fight f = new Fight(melee(1)).logged();
                order.chars().forEach(digit -> f.fighter("at" + (char) digit, digit - '0', SWING));
                return f;
            };
            scenario.get().test.step().calls().expect("at1 GRANTED");
            sweep(4, scenario);
        }
    }

    @Test
    void theAttackOfAPausedAgentEndsBeforeItsTokenGoesToAnother() {
        Fight f = new Fight(melee(1)).logged();
        Agent<AiActor> a = f.fighter("a", 1, TOKEN.run(uninterruptible(9, f.calls.task("A"))));
        Agent<AiActor> b = f.fighter("b", 2, SWING);
        f.fighter("c", 3, SWING);
        f.test.step(2);
        a.pause();
        b.pause();
        f.tokens.releaseAll(a.actor(), "frozen");
        f.world.restore(f.world.save());
        f.test.step();
        assertThat(f.calls.take()).endsWith("exit A aborted", "c GRANTED");
    }

    @Test
    void aFrozenHolderLosesItsCommittedTokenAfterTheTimeout() {
        Supplier<Fight> scenario = () -> {
            Fight f = new Fight(melee(1).reservationTimeout(1)).logged();
            f.fighter("a", 1, TOKEN.run(sequence(commit(), uninterruptible(9, f.calls.task("A")))));
            f.fighter("b", 2, SWING);
            f.test.beforeEach(update -> {
                if (update == 16) {
                    f.world.agents().get(0).pause();
                }
            });
            return f;
        };
        Fight f = scenario.get();
        f.test.step(15).calls().take();
        f.test.step(9).calls().expect();
        f.test.step().calls().expect("a RETURNED", "exit A aborted");
        f.test.step(5).calls().expect("b GRANTED");
        new Sweep(32, () -> scenario.get().test).restores();
    }

    @Test
    void aPauseOfEveryoneCutsNoSwingShort() {
        Fight f = new Fight(melee(1).reservationTimeout(1));
        Agent<AiActor> a = f.fighter("a", 1, TOKEN.run(sequence(commit(), idle())));
        f.fighter("b", 2, SWING);
        f.test.run(0.5);
        f.world.agents().forEach(Agent::pause);
        f.test.run(3);
        f.world.agents().forEach(Agent::resume);
        f.test.run(3);
        assertThat(f.tokens.isCommitted(a.actor(), MELEE)).isTrue();
    }

    @Test
    void aTaskThatReturnsItsOwnTokenDoesNotGoOn() {
        Fight f = new Fight(TokenPool.worldWide(MELEE, 1));
        f.fighter("a", 1, AttackToken.of(MELEE).run(f.calls.task("A").onTick(context -> {
            if (context.elapsed() > 0.15) {
                f.tokens.releaseAll(context.actor(), "tripped");
            }
        })));
        f.test.trace();
        f.test.step(5);
        f.calls.expect("enter A", "tick A", "tick A", "tick A", "exit A aborted");
        assertThat(f.traced()).contains("0.50 s a exited with melee token (failed): tripped");
    }

    @Test
    void aNewTargetMovesARequestAndEndsAnAttack() {
        Fight f = new Fight(melee(1));
        AiActor other = f.foe("other", 0);
        Agent<AiActor> a = f.fighter("a", 1, sequence(TOKEN.run(idle()), idle()));
        Agent<AiActor> b = f.fighter("b", 2, TOKEN.run(idle()));
        f.test.step(3).trace();
        a.board().clear(TARGET);
        b.board().set(TARGET, other);
        f.test.step();
        assertThat(List.of(f.inUse(), f.tokens.inUse(MELEE, other))).containsExactly(0, 1);
        assertThat(f.traced())
                .anyMatch(line -> line.endsWith("token (failed): its target changed"))
                .noneMatch(line -> line.contains("b exited"));
    }

    @Test
    void theSwingThatFellsATargetMayFinish() {
        for (boolean removed : new boolean[] {true, false}) {
            Supplier<Fight> scenario = () -> {
                Fight f = new Fight(melee(1));
                f.fighter(
                        "a",
                        1,
                        TOKEN.run(sequence(
                                commit(),
                                uninterruptible(9, f.calls.task("swing").succeedsOn(4)),
                                f.calls.task("next"))));
                f.fighter("b", 2, TOKEN.run(idle()));
                f.test.before(3, removed ? f.player::remove : () -> f.tokens.releaseTarget(f.player, "it died"));
                return f;
            };
            Fight f = scenario.get();
            f.test.trace();
            f.test.step(3);
            assertThat(f.traced())
                    .contains("0.30 s b exited with melee token (failed): "
                            + (removed ? "its target was removed" : "it died"));
            assertThat(f.holds(f.world.agents().get(0).actor())).isFalse();
            f.test.step(3);
            f.calls.expectIgnoringTicks("enter swing", "exit swing succeeded");
            sweep(7, scenario);
        }
    }

    @Test
    void itFailsWithAReasonWhenItCannotBeServed() {
        Map<String, Behavior<Object>> cases = Map.of(
                "its cost is above the pool's capacity", TOKEN.cost(2).run(idle()),
                "it has no target", AttackToken.of(MELEE, Key.actor("nobody")).run(idle()),
                "it already has a request in this pool", TOKEN.run(TOKEN.run(idle())),
                "its reservation timed out", TOKEN.run(idle()),
                "it holds no token", commit());
        cases.forEach((reason, behavior) -> {
            Fight f = new Fight(melee(1));
            f.fighter("a", 1, behavior);
            f.test.trace();
            f.test.run(6);
            assertThat(f.traced()).anyMatch(line -> line.endsWith("(failed): " + reason));
        });
    }

    @Test
    void aWaitCanBeLimitedAndWhatFillsItStartsAgain() {
        Fight f = new Fight(melee(1));
        f.asker("holder", 0, 1);
        f.fighter(
                "a", 9, TOKEN.waitAtMost(1.2).run(idle(), f.calls.task("circle").failsOn(1)));
        f.test.trace();
        f.test.step(13);
        assertThat(f.traced().stream()
                        .filter(line -> line.contains("entered with melee token/circle"))
                        .map(line -> line.substring(0, 4)))
                .containsExactly("0.10", "0.60", "1.10");
        assertThat(f.traced())
                .last()
                .isEqualTo("1.30 s a exited with melee token (failed): it waited too long for a token");
    }

    @Test
    void aWaitingAgentSleepsAndNamesTheHolders() {
        Fight f = new Fight(melee(1));
        f.fighter("bob", 5, TOKEN.run(idle()));
        int[] thinks = {0};
        Agent<AiActor> waiter = f.fighter("al", 15, new Behavior<>("counter") {
            @Override
            protected Task<Object> assemble(Assembly<Object> assembly) {
                Child child = assembly.child(SWING);
                return context -> {
                    thinks[0]++;
                    child.tick();
                    return context.sleep();
                };
            }
        });
        f.test.step(21);
        assertThat(thinks[0]).isLessThanOrEqualTo(2);
        assertThat(waiter.explain())
                .contains(
                        "melee token on player: has waited 2.00 s, score 1.15; held by bob (reserved, score 1.4); 1 of 1 in use, 1 waiting");
    }

    @Test
    void anUnknownPoolIsRefusedAtPossession() {
        Fight f = new Fight(melee(1));
        assertThatThrownBy(
                        () -> f.fighter("a", 1, AttackToken.of(RANGED, TARGET).run(idle())))
                .hasMessageContaining("the token pool 'ranged'");
        assertThatThrownBy(() -> f.fighter("b", 1, AttackToken.of(MELEE).run(idle())))
                .hasMessageContaining("needs a target");
        assertThatThrownBy(() -> new TestWorld().spawn(SWING)).hasMessageContaining("Tokens system");
    }

    @Test
    void aPatchedBehaviorLeavesNoTokenBehind() {
        Fight old = new Fight(melee(1));
        old.fighter("a", 1, named("ai", SWING));
        old.test.step(2);
        Fight patched = new Fight(melee(1));
        patched.fighter("a", 1, named("ai", idle()));
        patched.world.restore(old.world.save());
        assertThat(List.of(old.inUse(), patched.inUse())).containsExactly(1, 0);
    }

    @Test
    void aWarmFightAllocatesNothing() {
        Fight f = new Fight(melee(2));
        Set<TokenPhase> phases = new HashSet<>();
        f.tokens.listen(event -> phases.add(event.phase()));
        Behavior<Object> behavior = TOKEN.run(sequence(waitSeconds(1), commit(), waitSeconds(0.3)), idle());
        List<AiActor> foes = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            foes.add(f.fighter("f" + i, i, behavior).actor());
        }
        place(foes.get(0), 9);
        Pose pose = new Pose();
        Runnable fight = () -> {
            for (int i = 0; i < 1000; i++) {
                foes.get(i % 5).setPose(pose.at(i * 7 % 23, 0));
                if (i % 31 == 0) {
                    f.tokens.releaseAll(foes.get(i % 5), "staggered");
                }
                f.world.update(0.1);
            }
        };
        fight.run();
        assertThat(Allocation.bytes(fight)).isZero();
        assertThat(phases).containsExactlyInAnyOrder(TokenPhase.values());
    }

    @Test
    void theAttackWaitsForUninterruptibleWorkThatFilledTheWait() {
        Fight f = new Fight(melee(1)).logged();
        f.fighter(
                "a",
                1,
                TOKEN.run(
                        f.calls.task("hit"),
                        uninterruptible(9, f.calls.task("taunt").succeedsOn(4))));
        f.test.step(3);
        f.calls.expectIgnoringTicks("enter taunt", "a GRANTED");
        f.test.step(2);
        f.calls.expectIgnoringTicks("exit taunt succeeded", "enter hit");
    }

    @Test
    void aListenerHearsAtOnceOfATokenThatAnInterruptReturns() {
        Fight f = new Fight(melee(1)).logged();
        Agent<AiActor> a = f.fighter("a", 1, SWING);
        f.test.step(2);
        a.interrupt("staggered");
        f.calls.expect("a GRANTED", "a RETURNED");
    }

    @Test
    void theTraceHasTheCostAndTheTargetEvenOfATokenThatEndsWithItsAgent() {
        Fight f = new Fight(melee(2));
        Agent<AiActor> a = f.fighter("a", 1, TOKEN.cost(2).run(idle()));
        f.test.trace();
        f.test.step(2);
        a.release();
        assertThat(f.test.trace())
                .filteredOn(TokenChanged.class::isInstance)
                .map(TokenChanged.class::cast)
                .map(TokenChanged::phase, TokenChanged::cost, TokenChanged::target)
                .containsExactly(tuple(TokenPhase.GRANTED, 2, f.player), tuple(TokenPhase.RETURNED, 2, f.player));
    }

    @Test
    void aWorldWithNoTokensIsRefusedAtPossession() {
        for (Behavior<Object> behavior : List.of(TOKEN.run(idle()), commit())) {
            assertThatThrownBy(() -> new TestWorld().spawn(behavior)).hasMessageContainingAll("needs", "Tokens");
        }
    }

    @Test
    void anInspectionOfOneWhoWaitsIsOutdatedOnceTheHoldersChange() {
        Fight f = new Fight(melee(1).noStealing());
        AiActor first = f.asker("first", 1, 1);
        AiActor second = f.asker("second", 2, 1);
        Agent<AiActor> waiter = f.fighter("waiter", 9, SWING);
        f.test.step();
        for (Runnable change : List.<Runnable>of(() -> f.tokens.release(first, MELEE), () -> f.tokens.commit(second))) {
            Inspection before = waiter.inspect();
            f.test.step();
            assertThat(before.isOutdated()).isFalse();
            change.run();
            f.test.step();
            assertThat(before.isOutdated()).isTrue();
        }
    }

    @Test
    void anInspectionSaysWhyTheAttackOrThePastimeRuns() {
        Fight f = new Fight(melee(1).noStealing());
        Behavior<Object> fighter = TOKEN.run(f.calls.task("hit"), f.calls.task("circle"));
        Agent<AiActor> a = f.fighter("a", 1, fighter);
        Agent<AiActor> b = f.fighter("b", 2, fighter);
        f.test.step(2);
        assertThat(a.inspect().node("hit").why()).startsWith("it has its melee token on player: reserved");
        assertThat(a.inspect().node("circle").why()).isEqualTo("the token has come");
        assertThat(b.inspect().node("hit").why()).startsWith("it waits for a melee token on player");
        assertThat(b.inspect().node("circle").why()).isEqualTo("it passes the time until the token comes");
        f.tokens.releaseAll(b.actor(), "it reels");
        assertThat(b.inspect().node("hit").why()).isEqualTo("it has no request for a token: it reels");
    }
}
