package dev.vigil.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Space;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class StrikeTest {
    private static final Strike SWING = Strike.swing(2, 120).damage(10, 0);
    private static final Ability SLASH =
            Ability.named("slash").windUp(0.3).strike(0.2, SWING).recovery(0.3);

    private static Yard swinging(Ability ability) {
        Yard yard = new Yard(ability);
        yard.combat.use(yard.hero, ability);
        return yard;
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.001})
    void aWindowShorterThanAFrameSweepsItsWholeArc(double seconds) {
        Ability flick = Ability.named("flick").windUp(0.01).strike(seconds, SWING);
        Yard yard = new Yard(flick);
        List<AiActor> inArc = List.of(yard.orc(1, -1.4), yard.orc(1.9, 0), yard.orc(1, 1.4));
        yard.orc(-1.5, 0);
        yard.orc(2.41, 0);
        yard.combat.use(yard.hero, flick);
        yard.test.dt(1).step();
        assertThat(yard.victims()).isEqualTo(inArc);
        assertThat(yard.log).startsWith("start flick", "open 0").endsWith("end flick");
    }

    @Test
    void nothingHitsOutsideAWindow() {
        Yard yard = swinging(SLASH);
        AiActor orc = yard.orc(0.5, 0);
        yard.test.run(0.28);
        yard.put(orc, 50, 0, 1, 0);
        yard.test.run(0.24);
        yard.put(orc, 0.5, 0, 1, 0);
        yard.test.run(1);
        assertThat(yard.log).containsExactly("start slash", "open 0", "end slash");
    }

    @Test
    void aTeleportSweepsNothingOnItsWay() {
        Yard yard = swinging(SLASH);
        AiActor orc = yard.orc(1, -30);
        yard.test.run(0.4);
        yard.put(orc, 1, 30, 1, 0);
        yard.test.run(1);
        assertThat(yard.blows).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Space.class)
    void aHitGivesItsTimePointAndDirection(Space space) {
        Ability jab = Ability.named("jab").strike(1, Strike.thrust(2.1).radius(0.1));
        Yard yard = new Yard(space, Combat.in(Occlusion.NONE).abilities(jab));
        yard.put(yard.hero, 0, 0, 0, 1);
        yard.orc(0, 1.5);
        yard.combat.use(yard.hero, jab);
        yard.test.dt(0.3).run(2);
        Yard.Blow blow = yard.blows.get(0);
        assertThat(blow.time()).isCloseTo(0.5, within(0.001));
        assertThat(blow.point().distanceTo(space.point(0, 1.1, 0.9, new Vec()))).isLessThan(1e-6);
        assertThat(blow.direction().distanceTo(space.point(0, 1, 0, new Vec()))).isLessThan(1e-9);
    }

    @Test
    void eachWindowOfAMultiHitAttackHasItsOwnHandle() {
        Ability flurry = Ability.named("flurry")
                .strike(0.1, SWING)
                .pause(0.05)
                .strike(0.1, SWING)
                .strike(0.1, SWING);
        for (double dt : new double[] {1, 1.0 / 240}) {
            Yard yard = swinging(flurry);
            AiActor orc = yard.orc(1, 0);
            yard.test.dt(dt).run(1);
            assertThat(yard.blows).extracting(Yard.Blow::attack).containsExactly(1L, 2L, 3L);
            assertThat(yard.health(orc)).isEqualTo(70);
        }
    }

    @Test
    void theTraceTellsOfAMiss() {
        Yard yard = new Yard(SLASH);
        yard.hero.possess();
        List<TraceRecord> trace = yard.test.trace();
        AiActor bystander = yard.world.add(Yard.ORCS).named("bystander");
        AiActor runner = yard.orc(1, 0).named("runner");
        yard.combat.use(yard.hero, SLASH, runner);
        yard.test.run(1);
        yard.combat.use(yard.hero, SLASH, runner);
        yard.put(runner, 7, 0, 1, 0);
        yard.test.run(1);
        yard.combat.use(yard.hero, SLASH, bystander);
        yard.test.run(1);
        assertThat(trace)
                .filteredOn(record -> record instanceof CombatRecord.Used used && !used.isStart())
                .extracting(TraceRecord::cause)
                .containsExactly(
                        "it ran to its end",
                        "it ran to its end, and hit nobody: runner is now 7 away",
                        "it ran to its end, and hit nobody: bystander is not a fighter");
    }

    @Test
    void friendsAreHitOnlyWithFriendlyFire() {
        Ability wild = Ability.named("wild").strike(0.2, SWING.friendlyFire());
        Yard yard = new Yard(SLASH, wild);
        AiActor friend = yard.orc(1, 0);
        friend.setFaction(Yard.HEROES);
        yard.combat.use(yard.hero, SLASH);
        yard.test.run(1);
        assertThat(yard.blows).isEmpty();
        yard.combat.use(yard.hero, wild);
        yard.test.run(1);
        yard.combat.friendlyFire(true).use(yard.hero, SLASH);
        yard.test.run(1);
        assertThat(yard.victims()).containsExactly(friend, friend);
    }

    @ParameterizedTest
    @CsvSource({"15, 0.01", "240, 0.01", "15, -0.01", "240, -0.01", "15, 0", "240, 0"})
    void ofTwoBlowsInOneFrameTheEarlierInterruptsTheLaterAndEqualsTrade(int hertz, double lead) {
        Strike heavy = SWING.damage(10, 50);
        Ability first = Ability.named("first").windUp(0.1).strike(0, heavy).recovery(1);
        Ability second =
                Ability.named("second").windUp(0.1 + lead).strike(0, heavy).recovery(1);
        Yard yard = new Yard(first, second);
        AiActor orc = yard.orc(1.5, 0);
        yard.combat.use(yard.hero, first);
        yard.combat.use(orc, second);
        yard.test.dt(1.0 / hertz).run(1);
        assertThat(yard.victims())
                .isEqualTo(lead > 0 ? List.of(orc) : lead < 0 ? List.of(yard.hero) : List.of(orc, yard.hero));
    }

    @Test
    void theGamesAnimationOpensAndClosesWindows() {
        Ability chop = SLASH.animated(5);
        Yard yard = swinging(chop);
        Combat combat = yard.combat;
        AiActor player = yard.hero;
        yard.orc(1, 1);
        yard.test.run(2);
        assertThat(yard.log).containsExactly("start slash");

        combat.openWindow(player, 0);
        combat.closeWindow(player, 0);
        yard.test.step();
        assertThat(yard.blows).hasSize(1);

        combat.openWindow(player, 0, 0.005);
        yard.test.step(3);
        combat.openWindow(player, 0);
        yard.test.run(1);
        combat.finish(player);
        yard.test.step();
        assertThat(yard.log).containsExactly("start slash", "open 0", "hit orc1", "open 0", "hit orc1", "end slash");
        assertThat(combat.openWindow(player, 0) || combat.closeWindow(player, 0, 1) || combat.finish(player))
                .isFalse();
    }

    @Test
    void anAnimationThatNeverEndsIsCutAtItsLimit() {
        Yard yard = swinging(SLASH.animated(2));
        assertThatThrownBy(() -> yard.combat.openWindow(yard.hero, 1)).hasMessageContaining("'slash' has no window 1");
        assertThat(yard.test.runUntil(() -> yard.combat.active(yard.hero) == null, 3))
                .isEqualTo(2);
        assertThat(yard.log).containsExactly("start slash", "cut slash");
    }

    static final class Knight {
        double handX = 2;
        double handY;
        double swordAngle;

        void turnArm(double degrees) {
            swordAngle = Math.toRadians(degrees);
            handX = 2 * Math.cos(swordAngle);
            handY = 2 * Math.sin(swordAngle);
        }
    }

    @Test
    void aSocketIsSweptAlongItsArcAndNotItsChord() {
        Collider sword = Collider.capsule("hand", 0.05, 0.5).offset(0.5, 0, 0).normal(0, 1, 0);
        Ability chop = Ability.named("chop")
                .strike(0.2, Strike.colliders(sword).damage(15, 30))
                .animated(3);
        Combat combat = Combat.in(Occlusion.NONE).abilities(chop);
        combat.socket(
                "hand",
                Knight.class,
                (knight, out) -> out.at(knight.handX, knight.handY).angleRadians(knight.swordAngle));

        Yard yard = new Yard(Space.XY, combat);
        Knight pawn = new Knight();
        AiActor knight = yard.world.add(pawn, PoseAccess.pushed(), Yard.HEROES);
        combat.enlist(knight, Yard.PLAIN);
        AiActor onArc = yard.orc(3.3, 0);
        yard.orc(0.8, 0);
        pawn.turnArm(-80);
        combat.use(knight, chop);
        combat.openWindow(knight, 0);
        pawn.turnArm(80);
        yard.test.step();
        assertThat(yard.victims()).containsExactly(onArc);
        assertThat(yard.blows.get(0).direction().y).isGreaterThan(0.99);

        assertThatThrownBy(() -> combat.use(yard.hero, chop)).hasMessageContaining("hero has no socket 'hand'");
        assertThat(combat.active(yard.hero)).isNull();
        pawn.handX = Double.NaN;
        assertThatThrownBy(yard.test::step).rootCause().hasMessageContaining("socket 'hand'");
        assertThat(combat.active(knight)).isNull();
    }

    @Test
    void aCollidersRotationTurnsItInItsSocket() {
        Ability bar = Ability.named("bar")
                .strike(0.1, Strike.colliders(Collider.capsule("root", 0.1, 2).rotation(0, 0, 1, 1)));
        Yard yard = new Yard(
                Space.XY, Combat.in(Occlusion.NONE).abilities(bar).socket("root", Object.class, (pawn, out) -> {}));
        AiActor beside = yard.orc(0, -2);
        yard.orc(2, 0);
        yard.combat.use(yard.hero, bar);
        yard.test.run(1);
        assertThat(yard.victims()).containsExactly(beside);
    }

    private static final Occlusion WALL_AT_5 = line -> (line.from().x < 5) != (line.to().x < 5);
    private static final Ability SHOOT = Ability.named("shoot")
            .windUp(0.1)
            .strike(0, Strike.projectile(300, 20).damage(5, 0));

    @ParameterizedTest
    @EnumSource(Space.class)
    void aFastProjectileStopsAtItsFirstVictimOrAtAWallAtAnyRate(Space space) {
        for (int hertz : new int[] {15, 60, 240}) {
            Yard yard = new Yard(space, Combat.in(WALL_AT_5).abilities(SHOOT));
            AiActor far = yard.orc(6, 0);
            AiActor middle = yard.orc(4, 0);
            AiActor near = yard.orc(3, 0.3);
            yard.combat.use(yard.hero, SHOOT, far);
            yard.test.dt(1.0 / hertz).run(1);
            assertThat(yard.victims()).containsExactly(near);
            near.remove();
            yard.combat.kill(middle, null);
            yard.combat.use(yard.hero, SHOOT, far);
            yard.test.run(1);
            assertThat(yard.blows).hasSize(1);
            assertThat(yard.log).contains("stop " + space.point(5, 0, 0.9, new Vec()));
            assertThat(yard.combat.parts().projectiles.isEmpty()).isTrue();
        }
    }

    @Test
    void aProjectileFliesAlongTheFacingToTheEndOfItsRangeAndOutlivesItsShooter() {
        Yard yard = swinging(SHOOT);
        yard.orc(20.5, 0);
        yard.test.run(0.12);
        yard.hero.remove();
        yard.world.restore(yard.world.save());
        yard.test.run(1);
        assertThat(yard.log)
                .containsExactly("start shoot", "open 0", "fire (0, 0) (300, 0)", "end shoot", "stop (20, 0)");
    }

    @Test
    void anArcherWhoIsStaggeredEarlierInTheFrameDoesNotFire() {
        Ability bash = Ability.named("bash").windUp(0.05).strike(0, SWING.damage(0, 50));
        Yard yard = new Yard(SHOOT, bash);
        yard.combat.use(yard.hero, SHOOT);
        yard.combat.use(yard.orc(1, 0), bash);
        yard.test.dt(0.5).step(2);
        assertThat(yard.victims()).containsExactly(yard.hero);
        assertThat(yard.log)
                .contains("cut shoot")
                .noneMatch(line -> line.startsWith("fire") || line.startsWith("stop"));
    }

    @Test
    void aBladeDoesNotReachThroughAWall() {
        Yard yard = new Yard(Space.XY, Combat.in(WALL_AT_5).abilities(SLASH));
        yard.put(yard.hero, 4, 0, 1, 0);
        yard.orc(5.5, 0);
        AiActor thisSide = yard.orc(4.8, 1);
        yard.combat.use(yard.hero, SLASH);
        yard.test.run(1);
        assertThat(yard.victims()).containsExactly(thisSide);
    }

    @Test
    void aStrikeThatIsLeftToTheGameOnlyAnnouncesItsWindow() {
        Yard yard = swinging(Ability.named("beam").strike(0.5, Strike.byGame().damage(9, 0)));
        yard.orc(0.5, 0);
        yard.test.run(1);
        assertThat(yard.log).containsExactly("start beam", "open 0", "end beam");
    }

    @Test
    void aSwingLooksOnlyAtBodiesNearItAndALullAtNone() {
        Yard yard = new Yard(SLASH);
        for (int i = 0; i < 2500; i++) {
            int row = i / 50;
            yard.orc(1.5 + 3 * (i % 50), 3 * row);
        }
        yard.test.step(5);
        assertThat(yard.combat.parts().bodies.examined).isZero();
        yard.combat.use(yard.hero, SLASH);
        yard.test.run(1);
        assertThat(yard.blows).hasSize(1);
        assertThat(yard.combat.parts().bodies.examined).isBetween(1L, 200L);
    }
}
