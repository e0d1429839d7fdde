package dev.vigil.combat.circle;

import static dev.vigil.combat.circle.Yard.CIRCLE;
import static dev.vigil.combat.circle.Yard.TARGET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Task;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import dev.vigil.combat.internal.circle.CircleInsides;
import dev.vigil.movement.Area;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.MoveOptions;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Navigator;
import dev.vigil.testkit.Allocation;
import dev.vigil.testkit.Sweep;
import org.junit.jupiter.api.Test;

class CirclingTest {
    private static Yard fiveFromBehind(Yard y) {
        for (int i = 0; i < 5; i++) {
            y.foe(-7, i - 2);
        }
        return y;
    }

    @Test
    void theySpreadToTheFrontAlongTheRingFacingTheTargetInAnySpaceAndAtAnyRate() {
        for (Space space : Space.values()) {
            for (int rate : new int[] {15, 60, 240}) {
                Yard y = fiveFromBehind(new Yard(Navigator.open(space), 0, 0));
                y.test.dt(1.0 / rate).run(1);
                for (int i = 0; i < 12; i++) {
                    assertThat(y.nearestDuring(0.5)).isGreaterThan(2);
                    for (AiActor foe : y.foes) {
                        assertThat(foe.facing(new Vec())
                                        .dot(foe.position(new Vec()).normalize()))
                                .isLessThan(-0.95);
                    }
                }
                assertThat(y.foes.stream().map(y.circle::sectorOf)).containsExactlyInAnyOrder(0, 1, 2, 4, 5);
                assertThat(y.foes).allMatch(foe -> y.offPlace(foe) < 0.2);
            }
        }
    }

    @Test
    void withNoPreferenceForTheFrontItTakesTheNearestSector() {
        Yard y = new Yard(CombatCircle.of(Ring.at(3, 6)).frontPreference(0), Navigator.open(Space.XY), 0, 0);
        AiActor foe = y.foe(-6, 0.5);
        y.test.run(5);
        assertThat(y.circle.sectorOf(foe)).isEqualTo(3);
        assertThat(foe.agent().explain())
                .contains("holds a place around player", "sector 3 of ring 0 since 0.03 s; 1 of 6 sectors held");
    }

    @Test
    void theNearestGetTheInnerRingLeftoversWaitOutsideAndMoveUp() {
        Yard y = new Yard(CombatCircle.of(Ring.at(3, 2), Ring.at(5, 1)), Navigator.open(Space.XY), 0, 0);
        y.foe(0, 20);
        y.foe(0, -12);
        y.foe(6, 1);
        y.foe(-6, 1);
        y.test.run(8);
        AiActor inside = y.foe(-1, -1);
        y.test.run(4);
        assertThat(y.rings()).containsExactly(-1, 1, 0, 0, -1);
        assertThat(y.foes.get(0).distanceTo(y.player)).isBetween(6.5, 7.1);
        assertThat(inside.distanceTo(y.player)).isBetween(6.5, 7.1);
        assertThat(inside.agent().explain()).contains("waits outside");
        y.foes.get(2).remove();
        y.test.run(0.3);
        assertThat(y.rings()).containsExactlyInAnyOrder(-1, -1, 0, 0, 1);
    }

    @Test
    void anArcherKeepsToItsRing() {
        Yard y = new Yard();
        AiActor archer =
                y.foe(1, 1, CIRCLE.fromRing(1).with(MoveOptions.create().speedFactor(0.5)));
        y.test.run(1);
        assertThat(archer.distanceTo(y.player)).isLessThan(3);
        y.test.run(3);
        assertThat(archer.distanceTo(y.player)).isCloseTo(5, within(0.2));
    }

    @Test
    void claimsFollowATargetThatWalksAndSpinsWithoutSwapping() {
        Yard y = fiveFromBehind(new Yard());
        y.test.run(7).trace();
        y.test.beforeEach(update -> {
            double t = y.world.time() - 7;
            y.place(y.player, 6 * Math.sin(t / 4), 6 - 6 * Math.cos(t / 4), 3 * t);
        });
        assertThat(y.nearestDuring(30)).isGreaterThan(2.5);
        assertThat(y.count(SectorChanged.class)).isZero();
        assertThat(y.foes).allMatch(foe -> y.offPlace(foe) < 0.5);
    }

    @Test
    void aTargetThatTurnsItsBackForGoodIsFacedAgainButNotAfterAGlance() {
        Yard y = new Yard();
        AiActor foe = y.foe(3, 0);
        y.test.run(3).trace();
        y.place(y.player, 0, 0, Math.PI);
        y.test.run(0.8);
        y.place(y.player, 0, 0, 0);
        y.test.run(4);
        assertThat(y.count(SectorChanged.class)).isZero();
        y.place(y.player, 0, 0, Math.PI);
        assertThat(y.nearestDuring(12)).isGreaterThan(2.7);
        assertThat(foe.position(new Vec()).x).isLessThan(-1);
        assertThat(y.count(SectorChanged.class)).isBetween(1L, 3L);
    }

    @Test
    void inACorridorNobodySqueezesPastTheTarget() {
        for (boolean alongX : new boolean[] {true, false}) {
            Yard y = new Yard(Yard.grid((c, r) -> Math.abs((alongX ? r : c) - 15) > 0), 15.5, 15.5);
            for (int i = 0; i < 3; i++) {
                y.foe(alongX ? 6.5 - 2 * i : 15.5, alongX ? 15.5 : 6.5 - 2 * i);
            }
            assertThat(y.nearestDuring(8)).isGreaterThan(2.4);
            assertThat(y.rings()).containsExactly(0, 1, -1);
            assertThat(y.foes.subList(0, 2)).allMatch(foe -> y.offPlace(foe) < 0.3);
        }
    }

    @Test
    void noSectorLiesBehindAWallOrInAnAvoidedArea() {
        Yard y = new Yard(Yard.grid((c, r) -> c == 16 && r > 5 && r < 25), 15.3, 15.5);
        Area fire = Area.circle(12.3, 15.5, 1);
        y.world.system(Movement.class).avoid(fire);
        for (int i = 0; i < 6; i++) {
            y.foe(8, 10 + 2 * i);
        }
        y.test.run(10);
        assertThat(y.rings()).containsExactlyInAnyOrder(0, 0, 0, 0, 1, 1);
        for (AiActor foe : y.foes) {
            Vec at = foe.position(new Vec());
            assertThat(at.x).isLessThan(16);
            assertThat(fire.distanceTo(at.x, at.y)).isPositive();
            assertThat(y.offPlace(foe)).isLessThan(0.45);
        }
    }

    @Test
    void oneWhoIsWalledOffHoldsNoSectorUntilTheDoorOpens() {
        GridNavigator ground = Yard.grid((c, r) -> c == 8);
        Yard y = new Yard(ground, 15.5, 15.5);
        AiActor foe = y.foe(3, 3);
        y.test.run(3);
        assertThat(y.circle.ringOf(foe)).isEqualTo(-1);
        ground.setCell(8, 3, ground.cell(0, 0));
        y.test.run(12);
        assertThat(y.circle.ringOf(foe)).isZero();
        assertThat(y.offPlace(foe)).isLessThan(0.2);
    }

    @Test
    void itGoesTheLongWayRoundWhenAWallShutsTheShortOne() {
        Yard y = new Yard(CombatCircle.of(Ring.at(3, 1)), Yard.grid((c, r) -> r == 16), 15.5, 15.4);
        AiActor foe = y.foe(12.5, 15.6);
        assertThat(y.nearestDuring(6)).isGreaterThan(2.5);
        assertThat(foe.position(new Vec()).x).isCloseTo(18.5, within(0.2));
    }

    @Test
    void aReleaseFailsTheTaskAndANewTargetMovesTheClaim() {
        Yard y = new Yard();
        AiActor a = y.foe(4, 0);
        AiActor b = y.foe(0, 4);
        AiActor other = y.world.add(Yard.FOES).named("other");
        y.place(other, 0, 10, 0);
        y.test.run(2).trace();
        b.agent().board().set(TARGET, other);
        y.test.step();
        y.circle.releaseTarget(y.player);
        assertThat(y.rings()).containsExactly(-1, 0);
        assertThat(y.circle.claim(b, y.player)).isFalse();
        y.test.step();
        assertThat(y.test.trace())
                .filteredOn(TraceRecord.Exited.class::isInstance)
                .singleElement()
                .matches(record -> record.actor() == a && record.cause().equals("its place was released"));
        y.test.run(5);
        assertThat(b.distanceTo(other)).isCloseTo(3, within(0.2));
    }

    @Test
    void inPlaceItSleeps() {
        Yard y = new Yard();
        int[] thinks = {0};
        y.foe(-4, 1, new Behavior<>("counter") {
            @Override
            protected Task<Object> assemble(Assembly<Object> assembly) {
                Child child = assembly.child(CIRCLE);
                return context -> {
                    thinks[0]++;
                    child.tick();
                    return context.sleep();
                };
            }
        });
        y.test.run(8);
        int before = thinks[0];
        y.test.beforeEach(update -> y.place(y.player, y.world.time() - 8, 0, 0)).run(5);
        assertThat(thinks[0]).isEqualTo(before);
        assertThat(y.offPlace(y.foes.get(0))).isLessThan(0.2);
    }

    @Test
    void itSurvivesBothSweeps() {
        new Sweep(16, () -> {
                    Yard y = new Yard(CombatCircle.of(Ring.at(3, 2)), Yard.grid((c, r) -> r == 17), 15.5, 15.5);
                    for (int i = 0; i < 3; i++) {
                        y.foe(11, 12 + i);
                    }
                    return y.test.dt(0.2)
                            .beforeEach(update -> y.place(y.player, 15.5 + 0.1 * update, 15.5, update))
                            .before(6, () -> y.circle.release(y.foes.get(0)))
                            .before(12, () -> y.circle.releaseTarget(y.player))
                            .whenStopped(() -> assertThat(CircleInsides.openCircles(y.circle.formations()))
                                    .isZero());
                })
                .interruptions()
                .restores();
    }

    @Test
    void aWarmCircleAllocatesNothing() {
        Yard y = new Yard(Yard.grid((c, r) -> c % 6 == 0 && r % 6 == 0), 15.5, 15.5);
        for (int i = 0; i < 16; i++) {
            y.foe(7.5 + i, 8.5);
        }
        Pose pose = new Pose();
        Runnable lap = () -> {
            for (int i = 0; i < 400; i++) {
                y.player.setPose(pose.at(10 + Math.abs(i - 200) / 20.0, 15.5).facing(i - 200, 1));
                if (i % 25 == 0) {
                    y.circle.release(y.foes.get(i / 25));
                }
                y.world.update(0.05);
            }
        };
        lap.run();
        lap.run();
        assertThat(Allocation.bytes(lap)).isZero();
    }
}
