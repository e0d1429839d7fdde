package dev.vigil.combat;

import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.combat.Abilities.option;
import static dev.vigil.combat.Yard.TARGET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Space;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import dev.vigil.movement.GridCell;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Walk;
import dev.vigil.testkit.Sweep;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Getting into range where that is hard, or cannot be done. */
class ApproachTest {
    private static final Walk WALK = Walk.speed(3).radius(0.3);
    private static final Effect WARM = Effect.named("warm");
    private static final Hazard FIRE = Hazard.circle("fire", 1.2, WARM);
    private static final Hazard BLAZE = Hazard.circle("blaze", 3, WARM);
    private static final Ability SLASH =
            Ability.named("slash").range(0, 1.6).cooldown(60).strike(0.1, Strike.swing(1.8, 90));
    private static final Ability BITE = Ability.named("bite").range(0, 0.4).strike(0.1, Strike.thrust(1));

    private static Yard yard() {
        GridNavigator level =
                new GridNavigator(GridMap.of(20, 20, (column, row) -> GridCell.OPEN), Space.XY, 1, new Vec(-10, -10));
        return new Yard(Space.XY, Combat.in(level).abilities(SLASH, BITE).hazards(FIRE, BLAZE), Movement.on(level));
    }

    private static Behavior<Object> attack(Ability ability) {
        return sequence(
                Abilities.choose(TARGET, option(ability, 1)), Abilities.approach(TARGET), Abilities.use(TARGET));
    }

    private static Yard fireYard(double x, double y) {
        Yard yard = yard();
        yard.put(yard.hero, x, y, 1, 0);
        yard.combat.place(FIRE, new Vec(x, y));
        yard.enemy(7, 2, attack(SLASH), WALK);
        return yard;
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 60, 240})
    void aTargetInAHazardIsHitFromItsEdge(int hertz) {
        for (double x = 0; x < 1; x += 0.25) {
            for (double y = 0; y < 1; y += 0.25) {
                Yard yard = fireYard(x, y);
                AiActor orc = yard.world.agents().get(0).actor();
                yard.test.dt(1.0 / hertz).run(4);
                assertThat(yard.victims()).as("at %s, %s", x, y).containsExactly(yard.hero);
                assertThat(orc.distanceTo(yard.hero)).isBetween(1.2, 1.6);
            }
        }
    }

    @Test
    void aTargetThatWalksOutOfTheHazardIsChasedAsUsual() {
        Yard yard = fireYard(0, 0.5);
        yard.test.run(0.5);
        yard.test.beforeEach(update -> yard.put(yard.hero, 0, 1.5 - 2 * yard.world.time(), 0, -1));
        yard.test.runUntil(() -> yard.log.contains("start slash"), 5);
        assertThat(yard.world.agents().get(0).actor().distanceTo(yard.hero)).isLessThan(1.6);
    }

    @Test
    void aPitThatIsNearlyAsWideAsTheRangeIsShotAcross() {
        Ability shoot = Ability.named("shoot").range(3, 9).cooldown(60).strike(0, Strike.projectile(20, 12));
        GridMap map = GridMap.of(30, 5, (column, row) -> column >= 13 && column < 20 ? GridCell.PIT : GridCell.OPEN);
        GridNavigator level = new GridNavigator(map, Space.XY);
        Yard yard = new Yard(Space.XY, Combat.in(level).abilities(shoot), Movement.on(level));
        yard.put(yard.hero, 21, 2.5, 1, 0);
        yard.enemy(2, 2.5, attack(shoot), WALK);
        yard.test.run(6);
        assertThat(yard.victims()).containsExactly(yard.hero);
    }

    @Test
    void theWayToTheEdgeSurvivesTheSweeps() {
        new Sweep(14, () -> fireYard(0, 0.5).test.dt(0.2)).interruptions().restores();
    }

    @Test
    void itFailsIfTheHazardIsWiderThanItsRange() {
        Yard yard = yard();
        yard.combat.place(BLAZE, new Vec());
        yard.enemy(7, 2, attack(SLASH), WALK);
        List<TraceRecord> trace = yard.test.trace();
        yard.test.run(3);
        assertThat(trace).extracting(TraceRecord::cause).contains("the goal is unreachable");
        assertThat(yard.victims()).isEmpty();
    }

    @Test
    void itFailsIfTheBodiesAreTooWideForTheRange() {
        Yard yard = yard();
        yard.hero.possess(Behaviors.idle(), WALK);
        yard.enemy(3, 0, attack(BITE), WALK);
        List<TraceRecord> trace = yard.test.trace();
        yard.test.run(2);
        assertThat(trace)
                .extracting(TraceRecord::cause)
                .contains("it is as near as it can get, and still out of range");
    }

    @Test
    void aTargetThatDashesOffAsItArrivesIsFollowed() {
        Yard yard = yard();
        Agent<AiActor> orc = yard.enemy(2.5, 0, attack(SLASH), WALK);
        List<TraceRecord> trace = yard.test.dt(0.5).trace();
        yard.test.runUntil(() -> orc.actor().distanceTo(yard.hero) < 1.3, 3);
        yard.put(yard.hero, -4, 0, 1, 0);
        yard.test.run(4);
        assertThat(yard.victims()).containsExactly(yard.hero);
        assertThat(trace).extracting(TraceRecord::cause).noneMatch(cause -> cause.contains("out of range"));
    }

    @Test
    void anAgentThatIsNoFighterIsRefusedAtPossession() {
        for (Behavior<Object> task : List.of(Abilities.approach(TARGET), Hazards.lineUp(TARGET))) {
            assertThatThrownBy(() -> yard().world.add(Yard.ORCS).possess(task, WALK))
                    .hasMessageContaining("needs the Fighter trait");
        }
    }
}
