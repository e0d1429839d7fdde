package dev.vigil.benchmarks.tokens;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BrawlsTest {
    @Test
    void theWorkloadGrantsCommitsReturnsAndSteals() {
        for (boolean plain : new boolean[] {false, true}) {
            Brawls brawls = new Brawls(20, plain);
            for (int i = 0; i < 600; i++) {
                brawls.update();
            }
            assertThat(brawls.phases).doesNotContain(0);
        }
    }
}
