package dev.vigil.combat;

import static dev.vigil.agent.Behaviors.idle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Space;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import dev.vigil.combat.internal.fighter.FighterRoster;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EffectTest {
    private static final GameAttribute ARMOR = GameAttribute.of("armor");
    private static final GameTag BURNING = GameTag.of("burning");
    private static final Effect POTION = Effect.named("potion").adding(GameAttribute.HEALTH, 30);
    private static final Effect SHIELD =
            Effect.named("shield").adding(ARMOR, 50).lasting(2);
    private static final Effect BURN = Effect.named("burn")
            .adding(GameAttribute.HEALTH, -5)
            .every(0.5)
            .lasting(3)
            .granting(BURNING);

    private final Yard yard = new Yard(Space.XY, Combat.in(Occlusion.NONE).effects(SHIELD, BURN));
    private final AiActor orc = yard.orc(1, 0, Yard.PLAIN.attribute(ARMOR, 10, 40));

    @Test
    void anInstantEffectStaysWithinTheLimits() {
        yard.strike(orc, 40, 0);
        yard.combat.apply(orc, POTION, null);
        assertThat(yard.health(orc)).isEqualTo(90);
        yard.combat.apply(orc, POTION, null);
        assertThat(yard.combat.fraction(orc, GameAttribute.HEALTH)).isEqualTo(1);
    }

    @Test
    void theTraceSaysWhereAPeriodicEffectCameFrom() {
        yard.orc(2, 0).possess(Behaviors.idle());
        List<TraceRecord> trace = yard.test.trace();
        yard.combat.apply(yard.world.agents().get(0).actor(), BURN, orc);
        yard.test.run(0.6);
        assertThat(trace)
                .filteredOn(CombatRecord.Affected.class::isInstance)
                .extracting(TraceRecord::cause)
                .containsExactly("the game applied it, from orc1", "a period ended, from orc1");
    }

    @Test
    void aTimedEffectIsRenewedNotStackedAndThenUndone() {
        yard.combat.apply(orc, SHIELD, null);
        yard.test.run(1);
        yard.combat.apply(orc, SHIELD, null);
        yard.test.run(1.9);
        assertThat(yard.combat.value(orc, ARMOR)).isEqualTo(40);
        assertThat(yard.combat.explain(orc)).contains("armor 40 of 40", "under shield for another 0.10 s");
        yard.test.run(0.1);
        assertThat(yard.combat.value(orc, ARMOR)).isEqualTo(10);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.004, 0.37, 10})
    void aPeriodicEffectDoesTheSameAtAnyRate(double dt) {
        yard.combat.apply(orc, BURN, yard.hero);
        assertThat(orc.hasTag(BURNING)).isTrue();
        yard.test.dt(dt).run(4);
        assertThat(yard.health(orc)).isEqualTo(70);
        assertThat(orc.hasTag(BURNING) || yard.combat.has(orc, BURN)).isFalse();
    }

    @Test
    void anEffectCanBeRemovedAndCanKill() {
        yard.combat.apply(orc, BURN, yard.hero);
        yard.test.run(1);
        yard.combat.remove(orc, BURN);
        yard.test.run(1);
        assertThat(yard.health(orc)).isEqualTo(90);
        yard.combat.hit(yard.hero, orc, Strike.byGame().damage(84, 0).applying(BURN), new Vec(), new Vec(1, 0));
        yard.test.run(3);
        assertThat(yard.log).containsExactly("hit orc1", "died orc1 by hero");
        assertThat(orc.hasTag(BURNING)).isFalse();
    }

    @Test
    void fightersAtRestAreNotLookedAtAndARemovalStrandsNobody() {
        AiActor last = yard.orc(2, 0);
        yard.strike(last, 0, 10);
        yard.test.step();
        orc.remove();
        FighterRoster roster = yard.combat.parts().roster;
        assertThat(roster.firstDue(Ticks.of(60)).actor).isSameAs(last);
        Agent<AiActor> first = last.as(AiActor.class).possess(idle());
        yard.test.run(3);
        assertThat(first.board().get(GameAttribute.POISE.value())).isEqualTo(100);
        assertThat(roster.firstDue(Ticks.of(60))).isNull();

        first.release();
        Agent<AiActor> second = last.as(AiActor.class).possess(idle());
        yard.test.step();
        assertThat(second.board().get(GameAttribute.HEALTH.value())).isEqualTo(100);
    }

    @Test
    void newSettingsKeepEachFractionAndALaterAgentLearnsThem() {
        yard.strike(orc, 25, 0);
        yard.combat.enlist(orc, Fighter.health(200));
        Agent<AiActor> agent = orc.as(AiActor.class).possess(idle());
        yard.test.step();
        assertThat(agent.board().get(GameAttribute.HEALTH.value())).isEqualTo(150);
        assertThatThrownBy(() -> yard.combat.value(orc, ARMOR)).hasMessageContaining("orc1 has no armor");
    }
}
