package dev.vigil.perception;

import static dev.vigil.agent.Behaviors.task;
import static dev.vigil.perception.Stage.HEROES;
import static dev.vigil.perception.Stage.lastKnown;
import static dev.vigil.perception.Stage.move;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Profiler;
import dev.vigil.agent.Status;
import dev.vigil.agent.Vec;
import dev.vigil.testkit.Sweep;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SightAtThinkRateTest {
    private final Stage stage = new Stage();

    private static Memory slowGuard(Stage stage, Sight sight) {
        stage.perception.sightAtThinkRate(true);
        Memory memory = stage.give(sight);
        stage.guard.agent().thinkEvery(1);
        return memory;
    }

    private void untilALook() {
        int before = stage.rays;
        stage.test.runUntil(() -> stage.rays > before, 2);
    }

    @Test
    void itLooksJustBeforeEachThinkAndAtNoOtherTime() {
        stage.perception.sightAtThinkRate(true);
        List<Integer> raysAtThinks = new ArrayList<>();
        Agent<?> guard = stage.guard.possess(
                task("watch", context -> {
                    raysAtThinks.add(stage.rays);
                    return Status.RUNNING;
                }),
                Sight.range(10));
        guard.thinkEvery(1);
        Profiler profiler = Profiler.start(stage.world, () -> 0);
        stage.until(4);

        assertThat(raysAtThinks).containsExactly(1, 2, 3, 4);
        assertThat(stage.rays).isEqualTo(4);
        assertThat(profiler.counts())
                .filteredOn(count -> count.name().equals("rays"))
                .singleElement()
                .satisfies(rays -> assertThat(rays.mean()).isEqualTo(0.25));
    }

    @Test
    void betweenLooksItKeepsWhatItSawAndLearnsNothing() {
        Memory memory = slowGuard(stage, Sight.range(10));
        untilALook();
        move(stage.player, 50, 0);
        stage.test.step(3);
        assertThat(memory.perceives(stage.player)).isTrue();
        assertThat(lastKnown(memory, stage.player)).isEqualTo(new Vec(5, 0));

        stage.step();
        assertThat(memory.perceives(stage.player)).isFalse();
        assertThat(lastKnown(memory, stage.player)).isEqualTo(new Vec(5, 0));
    }

    @Test
    void aRemovalDoesNotWaitForALook() {
        Memory memory = slowGuard(stage, Sight.range(10));
        untilALook();
        stage.take();
        stage.player.remove();
        stage.step();
        assertThat(memory.count(Recall.PERCEIVED)).isZero();
        assertThat(stage.take()).anyMatch(event -> event.contains("REMOVED"));
    }

    @Test
    void awarenessGrowsByAWholeTurnAtEachLook() {
        Memory memory = slowGuard(stage, Sight.zones(Zone.sphere(10).detectAfter(4)));
        untilALook();
        assertThat(memory.awareness(stage.player)).isEqualTo(0.25);
        stage.test.step(11);
        assertThat(memory.awareness(stage.player)).isEqualTo(0.75);
        stage.step();
        assertThat(memory.perceives(stage.player)).isTrue();
    }

    @Test
    void switchedOffItLooksInEveryUpdateAgain() {
        Memory memory = slowGuard(stage, Sight.range(10));
        untilALook();
        stage.perception.sightAtThinkRate(false);
        stage.rays = 0;
        for (int x = 1; x <= 4; x++) {
            move(stage.player, x, 0);
            stage.step();
            assertThat(lastKnown(memory, stage.player)).isEqualTo(new Vec(x, 0));
        }
        assertThat(stage.rays).isEqualTo(4);
    }

    @Test
    void aFasterThinkRateTakesEffectBeforeTheOldTurn() {
        slowGuard(stage, Sight.range(10));
        untilALook();
        stage.guard.agent().thinkEvery(0);
        stage.rays = 0;
        stage.test.step(2);
        assertThat(stage.rays).isEqualTo(2);
    }

    @Test
    void aForgetTimerRunsOutBetweenLooks() {
        Memory memory = slowGuard(stage, Sight.range(10).forgetAfter(0.5));
        untilALook();
        move(stage.player, 50, 0);
        stage.test.step(5);
        assertThat(memory.knows(stage.player)).isTrue();
        stage.step();
        assertThat(memory.knows(stage.player)).isFalse();
    }

    @Test
    void itGoesOnAlikeAfterARestore() {
        new Sweep(16, () -> {
                    Stage fresh = new Stage();
                    slowGuard(fresh, Sight.zones(Zone.sphere(10).detectAfter(2)).forgetAfter(0.5));
                    return fresh.test.before(11, () -> move(fresh.player, 50, 0));
                })
                .restores();
    }

    @Test
    void withMoreFactionsThanSightSortsOutBeforehandEachStillSeesOnlyItsEnemies() {
        List<Memory> memories = new ArrayList<>();
        for (int i = 0; i < 24; i++) {
            Faction faction = i < 2 ? HEROES : Faction.of("clan " + i / 2);
            memories.add(Memory.of(stage.add("n" + i, faction, i, 1).possess(Sight.range(100))));
        }
        stage.step();
        assertThat(memories.subList(0, 2)).allMatch(memory -> memory.count(Recall.PERCEIVED) == 23);
        assertThat(memories.subList(2, 24)).allMatch(memory -> memory.count(Recall.PERCEIVED) == 24);
    }
}
