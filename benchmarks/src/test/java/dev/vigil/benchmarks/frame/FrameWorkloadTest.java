package dev.vigil.benchmarks.frame;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Profiler;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.benchmarks.Heap;
import dev.vigil.benchmarks.frame.floor.FloorWar;
import dev.vigil.examples.crowd.CrowdExample;
import dev.vigil.examples.crowd.Trooper;
import dev.vigil.movement.GridNavigator;
import java.util.List;
import org.junit.jupiter.api.Test;

class FrameWorkloadTest {
    private static final int AGENTS = 300;

    @Test
    void theFloorFightsAWarOfTheSameSize() {
        Census vigil = Census.ofVigil(AGENTS, 1, 600, 900);
        Census floor = Census.ofFloor(AGENTS, 1, 600, 900);
        assertThat(floor.rays() / vigil.rays()).as("rays").isBetween(0.67, 1.5);
        assertThat(floor.paths() / vigil.paths()).as("paths").isBetween(0.67, 1.5);
        assertThat(floor.walkers() / vigil.walkers()).as("walkers").isBetween(0.8, 1.25);
        assertThat(floor.hits() / vigil.hits()).as("hits").isBetween(0.5, 2.0);
        assertThat(floor.deaths() / vigil.deaths()).as("deaths").isBetween(0.33, 3.0);
    }

    @Test
    void theFloorKeepsPawnsOutOfWalls() {
        List<Trooper> troopers = Wars.troopers(AGENTS, 2);
        GridNavigator level = new GridNavigator(new CrowdExample().map(AGENTS), Space.XY);
        FloorWar war = Wars.floor(troopers, 2);
        for (int i = 0; i < 1800; i++) {
            war.update();
            assertThat(troopers.stream().filter(pawn -> !level.isWalkable(pawn.pose.position)))
                    .isEmpty();
        }
        assertThat(war.deaths()).isPositive();
    }

    @Test
    void theFloorGoesOnFromWhereTheGamePutsAPawn() {
        List<Trooper> troopers = Wars.troopers(AGENTS, 1);
        FloorWar war = Wars.floor(troopers, 1);
        for (int i = 0; i < 30; i++) {
            war.update();
        }
        Vec corner = new Vec(0.5, 0.5, 0);
        Vec position = troopers.get(AGENTS - 1).pose.position.set(corner);
        war.update();
        assertThat(position.distanceTo(corner)).isBetween(0.01, 0.05);
    }

    @Test
    void aWarmFloorAllocatesNothing() {
        FloorWar war = Wars.floor(Wars.troopers(AGENTS, 1), 1);
        long least = Long.MAX_VALUE;
        for (int stretch = 0; stretch < 6; stretch++) {
            long before = Heap.allocated();
            for (int i = 0; i < 600; i++) {
                war.update();
            }
            least = Math.min(least, Heap.allocated() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void withNoLevelOfDetailTheSameCastLooksFarMoreOften() {
        AiWorld full = Wars.inFullDetail(AGENTS, 1);
        assertThat(full.agents()).hasSize(AGENTS);
        assertThat(rays(full)).isGreaterThan(2 * rays(Wars.after(0, AGENTS, 1)));
    }

    private static double rays(AiWorld world) {
        Profiler profiler = Profiler.start(world, () -> 0);
        for (int i = 0; i < 300; i++) {
            world.update(Wars.DT);
        }
        return Census.mean(profiler, "rays");
    }
}
