package dev.vigil.combat;

import static dev.vigil.agent.Behaviors.idle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Space;
import dev.vigil.agent.TraceRecord;
import dev.vigil.combat.circle.Circling;
import dev.vigil.combat.circle.CombatCircle;
import dev.vigil.combat.circle.Ring;
import dev.vigil.combat.token.AttackToken;
import dev.vigil.combat.token.TokenAnswer;
import dev.vigil.combat.token.TokenPool;
import dev.vigil.combat.token.Tokens;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.Walk;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tokens and places are neither for the dead nor aimed at them, and tokens are not for those who reel. */
class DeadTargetTest {
    private static final GameTag MELEE = GameTag.of("melee");

    private final Tokens tokens = Tokens.of(TokenPool.perTarget(MELEE, 1));
    private final CombatCircle circle = CombatCircle.of(Ring.at(3, 6));

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void tasksAskForNothingUntilTheDeadAreRevived(boolean targetDies) {
        Yard yard =
                new Yard(Space.XY, Combat.in(Occlusion.NONE), Movement.on(Navigator.open(Space.XY)), tokens, circle);
        Fighter kept = Yard.PLAIN.afterDeath(AfterDeath.KEEP_AGENT);
        Agent<AiActor> attacker =
                yard.enemy(4, 0, AttackToken.of(MELEE, Yard.TARGET).run(idle()), kept);
        Agent<AiActor> circler = yard.enemy(0, 4, Circling.around(Yard.TARGET), kept, Walk.speed(3));
        List<AiActor> dead = targetDies ? List.of(yard.hero) : List.of(attacker.actor(), circler.actor());
        yard.test.run(1);

        dead.forEach(actor -> yard.combat.kill(actor, null));
        yard.test.step(1);
        List<TraceRecord> trace = yard.test.trace();
        yard.test.step(10);
        assertThat(trace)
                .filteredOn(TraceRecord.Exited.class::isInstance)
                .hasSize(20)
                .extracting(TraceRecord::cause)
                .containsOnly(targetDies ? "its target is dead" : "it is dead");
        assertThat(tokens.inUse(MELEE, yard.hero)).isZero();
        assertThat(circle.ringOf(circler.actor())).isEqualTo(-1);

        dead.forEach(yard.combat::revive);
        yard.test.step(2);
        assertThat(tokens.holds(attacker.actor(), MELEE)).isTrue();
        assertThat(circle.ringOf(circler.actor())).isZero();
    }

    @Test
    void aFighterWhoIsDownLeavesTheTokenToOthers() {
        Yard yard = new Yard(Space.XY, Combat.in(Occlusion.NONE), tokens);
        AiActor orc =
                yard.enemy(1, 0, AttackToken.of(MELEE, Yard.TARGET).run(idle())).actor();
        yard.test.run(1);
        yard.strike(orc, 1, 90);
        yard.test.run(1.9);
        assertThat(tokens.inUse(MELEE, yard.hero)).isZero();
        assertThat(tokens.request(orc, MELEE, yard.hero)).isEqualTo(TokenAnswer.REFUSED);
        yard.test.run(0.2);
        assertThat(tokens.holds(orc, MELEE)).isTrue();
    }

    @Test
    void theTagAloneBarsPlainCode() {
        AiWorld world = AiWorld.builder(Space.XY).with(tokens).with(circle).build();
        AiActor hero = world.add(Yard.HEROES);
        AiActor orc = world.add(Yard.ORCS);
        for (AiActor dead : List.of(hero, orc)) {
            dead.addTag(CombatTags.DEAD);
            assertThat(tokens.request(orc, MELEE, hero)).isEqualTo(TokenAnswer.REFUSED);
            assertThat(circle.claim(orc, hero)).isFalse();
            dead.removeTag(CombatTags.DEAD);
        }
        assertThat(circle.claim(orc, orc)).isFalse();
        assertThat(tokens.request(orc, MELEE, hero)).isEqualTo(TokenAnswer.WAITING);
        assertThat(circle.claim(orc, hero)).isTrue();
    }
}
