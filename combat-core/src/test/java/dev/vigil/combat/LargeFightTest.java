package dev.vigil.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.RestoreOptions;
import dev.vigil.agent.Space;
import dev.vigil.agent.Ticks;
import dev.vigil.combat.circle.CombatCircle;
import dev.vigil.combat.circle.Ring;
import dev.vigil.combat.token.AttackToken;
import dev.vigil.combat.token.TokenPool;
import dev.vigil.combat.token.Tokens;
import dev.vigil.testkit.Allocation;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What must hold where many fight, and where slots and pooled objects pass from one actor to another. */
class LargeFightTest {
    private static final GameTag MELEE = GameTag.of("melee");
    private static final Ability JAB =
            Ability.named("jab").cooldown(0.5).strike(0.1, Strike.thrust(1).damage(1, 0));
    private static final Ability GUARD = Ability.named("guard").strike(5, Strike.swing(2, 0));

    private static List<AiActor> army(Yard yard, int size) {
        List<AiActor> army = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            int row = i / 50;
            army.add(yard.orc(10 + 3 * (i % 50), 10 + 3 * row));
        }
        return army;
    }

    @Test
    void aBodyThatRushesThroughABladeIsHitAndWidensNoOtherSearch() {
        Yard yard = new Yard(GUARD);
        List<AiActor> army = army(yard, 2500);
        AiActor rusher = yard.orc(1, -1);
        yard.combat.use(yard.hero, GUARD);
        yard.combat.use(army.get(1275), GUARD);
        yard.put(rusher, 1, -30, 0, 1);
        yard.test.dt(1).step();
        assertThat(yard.blows).isEmpty();

        long before = yard.combat.parts().bodies.examined;
        yard.put(rusher, 1, 30, 0, 1);
        yard.test.step();
        assertThat(yard.victims()).containsExactly(rusher);
        assertThat(yard.combat.parts().bodies.examined - before).isLessThan(30);
    }

    @Test
    void aFighterIsNotVisitedDuringItsWindUpOrItsRecovery() {
        Ability slow =
                Ability.named("slow").windUp(2).strike(0.1, Strike.thrust(1)).recovery(3);
        Yard yard = new Yard(slow);
        yard.combat.use(yard.hero, slow);
        yard.test.run(1);
        assertThat(yard.combat.parts().roster.firstDue(Ticks.of(1.9))).isNull();
        yard.test.run(2);
        assertThat(yard.combat.parts().roster.firstDue(Ticks.of(5))).isNull();
        yard.test.run(2.2);
        assertThat(yard.log).containsExactly("start slow", "open 0", "end slow");
    }

    @Test
    void aWindowAfterAWindUpSweepsTheTurnOfItsOwnUpdateAndNoEarlierOne() {
        Ability late = Ability.named("late").windUp(1).strike(0.5, Strike.swing(2, 0));
        for (boolean restored : new boolean[] {false, true}) {
            Yard yard = new Yard(late);
            yard.orc(1, 1);
            AiActor onTheWay = yard.orc(-1, 1);
            yard.combat.use(yard.hero, late);
            yard.test.dt(0.5).step();
            yard.put(yard.hero, 0, 0, 0, 1);
            yard.test.dt(0.499).step();
            if (restored) {
                yard.world.restore(yard.world.save());
            }
            yard.put(yard.hero, 0, 0, -1, 0);
            yard.test.step();
            assertThat(yard.victims()).containsExactly(onTheWay);
        }
    }

    @Test
    void theHeirToASlotInheritsNoTrailTokenOrPlace() {
        Tokens tokens = Tokens.of(TokenPool.perTarget(MELEE, 2));
        CombatCircle circle = CombatCircle.of(Ring.at(3, 6));
        Yard yard = new Yard(Space.XY, Combat.in(Occlusion.NONE).abilities(GUARD), tokens, circle);
        AiActor first = yard.orc(1, -1);
        tokens.request(first, MELEE, yard.hero);
        tokens.request(yard.hero, MELEE, first);
        tokens.setCapacity(MELEE, first, 7);
        circle.claim(first, yard.hero);
        circle.claim(yard.hero, first);
        yard.combat.use(yard.hero, GUARD);
        yard.test.dt(0.1).step();
        tokens.commit(yard.hero);
        first.remove();

        AiActor heir = yard.orc(1, 1);
        assertThat(tokens.holds(heir, MELEE)).isFalse();
        assertThat(tokens.inUse(MELEE, heir)).isZero();
        assertThat(tokens.capacity(MELEE, heir)).isEqualTo(2);
        assertThat(circle.ringOf(heir)).isEqualTo(-1);
        yard.test.step();
        assertThat(yard.blows).isEmpty();

        tokens.request(heir, MELEE, yard.hero);
        circle.claim(heir, yard.hero);
        yard.test.step();
        assertThat(tokens.holds(first, MELEE)).isFalse();
        assertThat(circle.ringOf(first)).isEqualTo(-1);
        assertThat(yard.health(first)).isEqualTo(100);
    }

    @Test
    void anActorThatIsRemovedDuringARestoreLeavesNoClaimInItsSlot() {
        Tokens tokens = Tokens.of(TokenPool.perTarget(MELEE, 2));
        AiSystem reaper = new AiSystem("reaper") {
            @Override
            protected void restored() {
                world().actors().get(1).remove();
            }
        };
        Yard yard = new Yard(Space.XY, Combat.in(Occlusion.NONE), reaper, tokens);
        yard.enemy(
                1,
                0,
                Behaviors.named("brain", AttackToken.of(MELEE, Yard.TARGET).run(Behaviors.idle())));
        yard.test.step();
        yard.world.restore(
                yard.world.save(), new RestoreOptions().behaviors(Behaviors.named("brain", Behaviors.idle())));

        AiActor heir = yard.orc(1, 0);
        AiActor other = yard.orc(2, 0);
        tokens.request(other, MELEE, yard.hero);
        yard.test.step();
        assertThat(tokens.holds(other, MELEE)).isTrue();
        assertThat(tokens.holds(heir, MELEE)).isFalse();
    }

    @Test
    void fightersWhoFightForTheFirstTimeAllocateNothing() {
        Tokens tokens = Tokens.of(TokenPool.perTarget(MELEE, 2));
        CombatCircle circle = CombatCircle.of(Ring.at(3, 6));
        Yard yard = new Yard(Space.XY, Combat.in(Occlusion.NONE).abilities(JAB), tokens, circle);
        yard.combat.unlisten(yard);
        List<AiActor> army = army(yard, 4000);
        // From the last, so that the tables by slot have their size at once.
        int[] turn = {army.size() - 1};
        Runnable duel = () -> {
            AiActor fresh = army.get(turn[0]--);
            AiActor foe = army.get(turn[0]--);
            tokens.request(fresh, MELEE, foe);
            circle.claim(fresh, foe);
            yard.combat.use(fresh, JAB);
            yard.test.step();
            tokens.release(fresh, MELEE);
            circle.release(fresh);
        };
        for (int i = 0; i < 200; i++) {
            duel.run();
        }
        assertThat(Allocation.bytes(() -> {
                    for (int i = 0; i < 100; i++) {
                        duel.run();
                    }
                }))
                .isZero();
    }

    @Test
    void aFightGoesOnTheSameWhenMostOfALargeCastHasGone() {
        Yard yard = new Yard(JAB);
        List<AiActor> army = army(yard, 4000);
        Agent<AiActor> survivor = yard.enemy(
                1,
                0,
                Behaviors.sequence(
                        Abilities.choose(Yard.TARGET, Abilities.option(JAB, 2, Heuristic.random(1, 2))),
                        Behaviors.idle()));
        yard.test.step();
        String explained = yard.combat.explain(survivor.actor());
        army.forEach(AiActor::remove);
        yard.test.step(3);

        assertThat(yard.combat.explain(survivor.actor())).isEqualTo(explained).contains("chose jab");
        yard.combat.use(yard.hero, JAB);
        yard.test.run(0.5);
        assertThat(yard.victims()).containsExactly(survivor.actor());
    }
}
