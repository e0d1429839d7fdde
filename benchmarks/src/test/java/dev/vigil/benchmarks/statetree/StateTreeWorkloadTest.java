package dev.vigil.benchmarks.statetree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.benchmarks.Crowd;
import org.junit.jupiter.api.Test;

class StateTreeWorkloadTest {
    private static long checksum(String contestant, int updates) {
        Crowd crowd = StateTreeBenchmark.crowd(contestant);
        for (int i = 0; i < updates; i++) {
            crowd.update();
        }
        return crowd.checksum();
    }

    @Test
    void theContestantsDoTheSameWork() {
        assertThat(checksum("vigil", 400))
                .isEqualTo(checksum("peer", 400))
                .isEqualTo(checksum("floor", 400))
                .isNotEqualTo(checksum("floor", 399));
    }
}
