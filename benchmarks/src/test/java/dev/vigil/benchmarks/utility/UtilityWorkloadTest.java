package dev.vigil.benchmarks.utility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.benchmarks.Crowd;
import org.junit.jupiter.api.Test;

class UtilityWorkloadTest {
    private static long checksum(String contestant, int updates) {
        Crowd crowd = UtilityBenchmark.crowd(contestant);
        for (int i = 0; i < updates; i++) {
            crowd.update();
        }
        return crowd.checksum();
    }

    @Test
    void theContestantsMakeTheSameChoices() {
        assertThat(checksum("vigil", 20))
                .isEqualTo(checksum("lambdas", 20))
                .isEqualTo(checksum("plain", 20))
                .isEqualTo(checksum("peer", 20))
                .isEqualTo(checksum("floor", 20))
                .isNotEqualTo(checksum("floor", 19));
    }
}
