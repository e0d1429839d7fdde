package dev.vigil.benchmarks.sight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class SightWorkloadTest {
    private static Watchers run(String contestant, String scene) {
        Watchers watchers = SightBenchmark.watchers(contestant, scene, 600);
        for (int i = 0; i < 100; i++) {
            watchers.update();
        }
        return watchers;
    }

    @Test
    void theContestantsSeeTheSamePairs() {
        assertThat(run("vigil", "open").checksum())
                .isEqualTo(run("peer", "open").checksum())
                .isEqualTo(run("peer with a grid", "open").checksum())
                .isEqualTo(run("floor", "open").checksum())
                .isNotEqualTo(run("floor", "rays").checksum());
    }

    @Test
    void vigilAndTheFloorReportTheSameEventsInEveryScene() {
        for (String scene : List.of("open", "rays", "room", "clusters")) {
            Watchers vigil = run("vigil", scene);
            Watchers floor = run("floor", scene);
            assertThat(vigil.checksum()).as(scene).isEqualTo(floor.checksum());
            assertThat(vigil.memoryChecksum())
                    .as(scene)
                    .isEqualTo(floor.memoryChecksum())
                    .isNotZero();
        }
    }

    @Test
    void aboutFiveOthersAreInEachCone() {
        Walkers walkers = Walkers.spread(10_000);
        int seen = 0;
        for (int i = 0; i < 1000; i++) {
            for (int j = 0; j < walkers.count; j++) {
                double dx = walkers.x[j] - walkers.x[i];
                double dy = walkers.y[j] - walkers.y[i];
                seen += i == j ? 0 : Walkers.inCone(dx, dy, walkers.facingX[i], walkers.facingY[i]);
            }
        }
        assertThat(seen / 1000.0).isCloseTo(4.9, within(0.2));
    }
}
