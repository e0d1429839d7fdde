package dev.vigil.benchmarks.hearing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HearingWorkloadTest {
    @Test
    void vigilAndTheFloorReportTheSameEvents() {
        Listeners vigil = HearingBenchmark.listeners("vigil", 2000);
        Listeners floor = HearingBenchmark.listeners("floor", 2000);
        for (int i = 0; i < 100; i++) {
            vigil.update();
            floor.update();
        }
        assertThat(vigil.checksum()).isEqualTo(floor.checksum());
        assertThat(vigil.heardCount).as("about 15 hear each shout").isBetween(28_000L, 33_000L);
        assertThat(vigil.expiredCount).isGreaterThan(vigil.heardCount / 2);
    }
}
