package dev.vigil.combat.circle;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.combat.circle.Yard.CIRCLE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Pose;
import dev.vigil.agent.RestoreOptions;
import dev.vigil.agent.SharedTask;
import dev.vigil.agent.Space;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Vec;
import dev.vigil.combat.internal.circle.CircleInsides;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.Walk;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CombatCircleTest {
    @Test
    void itWorksFromPlainCodeWithNoOtherSystem() {
        CombatCircle circle = CombatCircle.of(Ring.at(3, 1));
        AiWorld world = AiWorld.builder(Space.XY).with(circle).build();
        AiActor player = world.add(Faction.of("heroes"));
        AiActor orc = world.add(Yard.FOES);
        Pose pose = new Pose().at(-3, 0.1);
        Vec step = new Vec();
        for (int frame = 0; frame < 200; frame++) {
            orc.setPose(pose);
            assertThat(circle.claim(orc, player)).isTrue();
            world.update(0.02);
            assertThat(circle.nextStepOf(orc, step)).isTrue();
            pose.position.addScaled(step.addScaled(pose.position, -1), 0.1);
            assertThat(pose.position.length()).isBetween(2.5, 3.1);
        }
        assertThat(pose.position.distanceTo(new Vec(3, 0))).isLessThan(0.01);
        player.remove();
        assertThat(circle.placeOf(orc, step)).isFalse();
        assertThat(circle.claim(orc, player)).isFalse();
    }

    @Test
    void noSectorIsSharedOrLeakedAndRestoresChangeNothing() {
        for (int seed = 0; seed < 6; seed++) {
            assertThat(brawl(seed, true)).as("seed %d", seed).isEqualTo(brawl(seed, false));
        }
    }

    private static long brawl(int seed, boolean restoring) {
        Random random = new Random(seed);
        Yard y = new Yard(Yard.grid((c, r) -> c % 3 == 0 && r % 3 == 0 && random.nextBoolean()), 14.5, 14.5);
        y.test.dt(0.1);
        for (int update = 0; update < 150; update++) {
            if (y.foes.size() < 16) {
                y.foe(1.5 + 3 * random.nextInt(9), 1.5 + random.nextInt(27));
            }
            AiActor foe = y.foes.get(random.nextInt(y.foes.size()));
            switch (random.nextInt(12)) {
                case 0 -> y.circle.release(foe);
                case 1 -> foe.agent().interrupt("staggered");
                case 2 -> {
                    y.foes.remove(foe);
                    foe.remove();
                }
                case 3 -> y.place(y.player, 10 + random.nextDouble() * 10, 14.5, random.nextDouble() * 7);
                case 4 -> y.circle.releaseTarget(random.nextInt(6) == 0 ? y.player : foe);
                default -> {}
            }
            if (restoring) {
                assertThat(y.world.restore(y.world.save()).isExact()).isTrue();
            }
            y.test.step();
            List<Integer> held = y.foes.stream()
                    .filter(each -> y.circle.ringOf(each) >= 0)
                    .map(each -> 100 * y.circle.ringOf(each) + y.circle.sectorOf(each))
                    .toList();
            assertThat(held).doesNotHaveDuplicates().hasSize(taken(y));
        }
        long hash = y.world.hash();
        y.foes.forEach(foe -> foe.agent().release());
        assertThat(taken(y) + y.world.leaseCount()).isZero();
        y.test.step();
        assertThat(CircleInsides.openCircles(y.circle.formations())).isZero();
        return hash;
    }

    private static int taken(Yard y) {
        return CircleInsides.heldSectors(y.circle.formations());
    }

    @Test
    void aPatchedGameGivesSectorsAnewAndDropsClaimsThatNoTaskTakesUp() {
        Yard old = new Yard();
        old.foe(-4, 0);
        old.foe(4, 0, named("ai", CIRCLE));
        old.test.step(3);
        Yard patched = new Yard(CombatCircle.of(Ring.at(3, 2)), Navigator.open(Space.XY), 0, 0);
        patched.foe(0, 0);
        patched.foe(0, 0, named("ai", idle()));
        assertThat(patched.world.restore(old.world.save()).notes())
                .anyMatch(note -> note.contains("rings have changed"));
        patched.test.step();
        assertThat(patched.rings()).containsExactly(0, -1);
        assertThat(taken(patched)).isOne();
    }

    @Test
    void aClaimReleasedDuringARestoreBeforeAnyTaskTookItUpDoesNotBarTheNext() {
        Yard y = new Yard();
        AiActor foe = y.foe(4, 0, named("ai", CIRCLE));
        y.foe(-4, 0, new SharedTask<>("meddler") {
            @Override
            public Status tick(TaskContext<Object> context) {
                return Status.RUNNING;
            }

            @Override
            public void restored(TaskContext<Object> context) {
                y.circle.release(foe);
            }
        });
        y.test.step(3);
        y.world.restore(y.world.save(), new RestoreOptions().behaviors(named("ai", idle())));
        foe.agent().setBehavior(CIRCLE);
        y.test.step(3);
        assertThat(y.circle.ringOf(foe)).isZero();
    }

    @Test
    void aSnapshotWithTwoInOneSectorIsRefused() {
        Yard y = new Yard();
        AiActor a = y.foe(4, 0);
        AiActor b = y.foe(0, 4);
        y.test.step();
        CircleInsides.putInSameSector(
                y.circle.formations().find(a), y.circle.formations().find(b));
        assertThatThrownBy(() -> y.world.restore(y.world.save())).hasMessageContaining("bad sector");
    }

    @Test
    void mistakesAreNamed() {
        Yard y = new Yard();
        assertThatThrownBy(() -> CombatCircle.of(Ring.at(3, 6), Ring.at(2, 6)))
                .hasMessageContaining("from the inside out");
        assertThatThrownBy(CombatCircle::of).hasMessageContaining("number of rings");
        assertThatThrownBy(() -> Ring.at(3, 65)).hasMessageContaining("sectors");
        assertThatThrownBy(() -> y.circle.clearance(1)).hasMessageContaining("before the world is built");
        assertThatThrownBy(() -> y.circle.claim(y.player, y.player, 2)).hasMessageContaining("no ring 2");
        assertThatThrownBy(() -> y.foe(0, 0, CIRCLE.fromRing(2))).hasMessageContaining("needs ring 2");
        AiWorld bare = AiWorld.builder(Space.XY)
                .with(Movement.on(Navigator.open(Space.XY)))
                .build();
        assertThatThrownBy(() -> bare.add(Yard.FOES).possess(CIRCLE, Walk.speed(1)))
                .hasMessageContaining("CombatCircle system");
    }

    @Test
    void ringsSectorsAndHoldersAreDrawn() {
        Yard y = new Yard();
        y.foe(9, 0);
        y.test.step();
        List<String> drawn = new ArrayList<>();
        y.world.draw(new DebugDraw() {
            @Override
            public void line(Vec from, Vec to, int color) {
                drawn.add(from + " to " + to);
            }

            @Override
            public void circle(Vec center, double radius, int color) {
                drawn.add(center + " r " + radius);
            }

            @Override
            public void text(Vec at, String text, int color) {}
        });
        assertThat(drawn)
                .contains("(0, 0) r 3.0", "(0, 0) r 5.0", "(3, 0) r 0.4", "(9, 0) to (3, 0)", "(0, 2.6) to (0, 3.4)");
    }
}
