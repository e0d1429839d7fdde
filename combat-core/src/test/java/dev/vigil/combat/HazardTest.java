package dev.vigil.combat;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.waitUntil;
import static dev.vigil.agent.Conditions.every;
import static dev.vigil.combat.Abilities.option;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.combat.internal.debug.CombatDrawing;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.Move;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Walk;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class HazardTest {
    private static final ActorKey TARGET = Yard.TARGET;
    private static final Effect SCORCH = Effect.named("scorch").adding(GameAttribute.HEALTH, -10);
    private static final Hazard FIRE = Hazard.circle("fire", 1, SCORCH).every(0.5);
    private static final Hazard SPIKES =
            Hazard.box("spikes", 2, 4, SCORCH).triggered(0.5, 0.01, 3).triggerRange(10);
    private static final Hazard PUDDLE = Hazard.circle("puddle", 1, SCORCH).lasting(1.5);
    private static final Ability SHOVE = Ability.named("shove")
            .range(0, 1.6)
            .cooldown(9)
            .windUp(0.2)
            .strike(0.1, Strike.thrust(1.6).damage(0, 80));

    private static Yard yard(Space space) {
        GridNavigator level = new GridNavigator(
                GridMap.of(20, 20, (column, row) -> GridMap.ofRows(".").cell(0, 0)),
                space,
                1,
                space.point(-10, -10, 0, new Vec()));
        return new Yard(space, Combat.in(level).abilities(SHOVE).hazards(FIRE, SPIKES, PUDDLE), Movement.on(level));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.0 / 240, 1.0 / 15, 2.2})
    void aZoneAffectsThoseInsideOnItsIntervalAtAnyRate(double dt) {
        Yard yard = yard(Space.XY);
        yard.combat.place(FIRE, new Vec(0.9, 0));
        HazardZone puddle = yard.combat.place(PUDDLE, new Vec(5, 0));
        AiActor outside = yard.orc(2, 0);
        AiActor wet = yard.orc(5, 0);
        yard.test.dt(dt).run(2.2);
        assertThat(List.of(yard.health(yard.hero), yard.health(outside), yard.health(wet)))
                .containsExactly(50.0, 100.0, 80.0);
        assertThat(puddle.isRemoved()).isTrue();
        assertThat(yard.combat.zones()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.0 / 240, 1})
    void oneWhoIsThrownRightAcrossAZoneIsCaught(double dt) {
        Yard yard = yard(Space.XY);
        yard.combat.place(FIRE, new Vec(2.2, 0.9));
        AiActor orc = yard.orc(1, 0);
        yard.test.step();
        yard.strike(orc, 0, 90);
        yard.test.dt(dt).run(2);
        assertThat(yard.health(orc)).isEqualTo(90);
    }

    @Test
    void steppingOutAndInAgainDoesNotHurtSooner() {
        Yard yard = yard(Space.XY);
        yard.combat.place(FIRE, new Vec());
        yard.test
                .beforeEach(update -> yard.put(yard.hero, update % 2 == 0 ? 1.1 : 0.9, 0, 1, 0))
                .run(0.9);
        assertThat(yard.health(yard.hero)).isEqualTo(80);
    }

    @Test
    void anAgentTriggersATrapWhenItsTargetStandsInIt() {
        Yard yard = yard(Space.XY);
        HazardZone trap = yard.combat.place(SPIKES, new Vec(-3, 0));
        Behavior<Object> trapper = sequence(waitUntil(every(0.1, Hazards.canTrigger(TARGET))), Hazards.trigger(TARGET));
        Agent<AiActor> orc = yard.enemy(9, 0, trapper);
        yard.test.dt(0.1).run(1);
        yard.put(yard.hero, -3, 1.9, 1, 0);
        yard.test.run(1);
        assertThat(trap.isArmed()).as("out of reach").isTrue();
        yard.put(orc.actor(), -3, -1, 1, 0);
        yard.test.run(1);
        assertThat(trap.isArmed()).as("it stands there too").isTrue();
        yard.put(orc.actor(), 3, 0, 1, 0);
        yard.test.run(0.5);
        assertThat(trap.isArmed() || trap.isActive() || trap.trigger(null)).isFalse();
        assertThat(yard.health(yard.hero)).isEqualTo(100);
        yard.test.run(3);
        assertThat(yard.health(yard.hero)).isEqualTo(90);
        yard.test.run(1);
        assertThat(yard.health(yard.hero)).isEqualTo(80);
    }

    @Test
    void agentsKeepOutOfActiveZonesOnly() {
        Yard yard = yard(Space.XY);
        HazardZone fire = yard.combat.place(FIRE, new Vec(0, 5));
        HazardZone trap = yard.combat.place(SPIKES, new Vec(0, -5));
        AiActor wary = yard.enemy(-5, 5, sequence(Move.to(new Vec(5, 5)), idle()), Walk.speed(4))
                .actor();
        AiActor bold = yard.enemy(-5, -5, sequence(Move.to(new Vec(5, -5)), idle()), Walk.speed(4))
                .actor();
        Agent<AiActor> caught =
                yard.enemy(0.2, 5, sequence(waitUntil(Hazards.inDanger()), Move.leaveAreas()), Walk.speed(4));
        yard.test.runUntil(() -> trap.contains(bold.position(new Vec())), 2);
        yard.test.run(4);
        assertThat(wary.position(new Vec()).x).isEqualTo(5);
        assertThat(yard.health(wary)).isEqualTo(100);
        assertThat(fire.contains(caught.actor().position(new Vec()))).isFalse();

        fire.remove();
        AiActor later = yard.enemy(-5, 5, Move.to(new Vec(4, 5)), Walk.speed(4)).actor();
        yard.test.runUntil(() -> fire.contains(later.position(new Vec())), 2);
    }

    @ParameterizedTest
    @EnumSource(Space.class)
    void anAgentGoesRoundItsTargetToKnockItIntoAZone(Space space) {
        for (int side = 0; side < 8; side++) {
            Yard yard = yard(space);
            Behavior<Object> shover = sequence(
                    Abilities.choose(TARGET, option(SHOVE, 1, Heuristic.knocksIntoHazard())),
                    Hazards.lineUp(TARGET),
                    Abilities.use(TARGET));
            Agent<AiActor> orc = yard.enemy(
                    5 * Math.cos(side * 0.8),
                    5 * Math.sin(side * 0.8),
                    shover,
                    Walk.speed(4).radius(0.3).turnRateDegrees(360));
            yard.combat.place(FIRE, space.point(-6, 6, 0, new Vec()));
            yard.test.run(1);
            assertThat(orc.explain()).contains("knocks into a hazard 0");
            yard.combat.place(FIRE, space.point(2.5, 0, 0, new Vec()));
            yard.test.runUntil(() -> yard.health(yard.hero) < 100, 6);
            assertThat(yard.health(orc.actor())).as("from side %s", side).isEqualTo(100);
        }
    }

    @Test
    void capsulesProjectilesAndHazardsAreDrawn() {
        Ability shoot =
                Ability.named("shoot").strike(0, Strike.projectile(10, 20).radius(0.2));
        Yard yard = new Yard(
                Space.XY, Combat.in(Occlusion.NONE).abilities(SHOVE, shoot).hazards(FIRE, SPIKES));
        yard.combat.place(FIRE, new Vec(5, 5));
        yard.combat.place(SPIKES, new Vec(-5, 0));
        yard.combat.use(yard.hero, SHOVE);
        yard.combat.use(yard.orc(9, 1), shoot);
        yard.test.run(0.25);
        List<String> shapes = new ArrayList<>();
        long before = yard.world.hash();
        yard.world.draw(new DebugDraw() {
            @Override
            public void line(Vec from, Vec to, int color) {
                shapes.add(from + "-" + to);
            }

            @Override
            public void circle(Vec center, double radius, int color) {
                shapes.add(center + " r" + radius + (color == CombatDrawing.DANGER ? "!" : ""));
            }

            @Override
            public void text(Vec at, String text, int color) {
                shapes.add(text);
            }
        });
        assertThat(shapes)
                .contains(
                        "(5, 5) r1.0!",
                        "fire",
                        "(-6, -2)-(-4, -2)",
                        "(-4, -2)-(-4, 2)",
                        "(0, 0) r0.4",
                        "(0.76, 0) r0.08!",
                        "(0, 0.08)-(0.76, 0.08)",
                        "(7, 1)-(6.5, 1)",
                        "(6.5, 1) r0.2!");
        assertThat(yard.world.hash()).isEqualTo(before);
    }

    @Test
    void aCeilingKeepsAZoneToItsFloorAndASlopeDoesNot() {
        // A storey at height 3 covers the ground up to u = 10. Beyond it, the ground rises.
        Occlusion level = line -> line.from().x < 10 && (line.from().y < 3) != (line.to().y < 3);
        Hazard blaze = Hazard.circle("blaze", 6, SCORCH);
        Yard yard = new Yard(Space.Y_UP, Combat.in(level).hazards(blaze));
        yard.combat.place(blaze, new Vec(0, 0, 0));
        yard.combat.place(blaze, new Vec(0, 3, 20));
        yard.combat.place(blaze, new Vec(20, 5, 0));
        double[][] places = {{0, 3, 1}, {0, 0, 20}, {0, 2, 1}, {0, 3, 21}, {25, 7.5, 0}, {15, 2.5, 0}};
        List<AiActor> orcs = new ArrayList<>();
        for (double[] place : places) {
            orcs.add(yard.orc(place[0], place[2]));
            orcs.get(orcs.size() - 1).setPose(new Pose().at(place[0], place[1], place[2]));
        }
        yard.test.run(0.5);
        assertThat(orcs).extracting(yard::health).containsExactly(100.0, 100.0, 90.0, 90.0, 90.0, 90.0);
    }

    @Test
    void onAGridAZoneReachesAnyHeight() {
        GridNavigator smoke = new GridNavigator(GridMap.ofRows("*"), Space.Y_UP);
        Yard yard = new Yard(Space.Y_UP, Combat.in(smoke).hazards(FIRE), Movement.on(smoke));
        yard.hero.setPose(new Pose().at(0.5, 9, 0.5));
        yard.combat.place(FIRE, new Vec(0.5, 0, 0.5));
        yard.test.step();
        assertThat(yard.health(yard.hero)).isEqualTo(90);
    }
}
