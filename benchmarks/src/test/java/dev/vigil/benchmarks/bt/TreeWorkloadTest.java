package dev.vigil.benchmarks.bt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TreeWorkloadTest {
    private static long checksum(String contestant, Rules rules, int updates) {
        Contender contender = TreeBenchmark.contender(contestant, rules);
        for (int i = 0; i < updates; i++) {
            contender.update();
        }
        return contender.checksum();
    }

    @Test
    void theContestantsDoTheSameWork() {
        for (Rules rules : List.of(new Rules(500, 1, false), new Rules(500, 100, false), new Rules(500, 1, true))) {
            long floor = checksum("floor", rules, 1000);
            assertThat(floor).isNotEqualTo(checksum("floor", rules, 990));
            for (String contestant : List.of("vigil", "subclassed", "peer")) {
                assertThat(checksum(contestant, rules, 1000))
                        .as("%s under %s", contestant, rules)
                        .isEqualTo(floor);
            }
        }
    }
}
