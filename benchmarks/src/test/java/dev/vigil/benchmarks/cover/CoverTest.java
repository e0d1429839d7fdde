package dev.vigil.benchmarks.cover;

import static org.assertj.core.api.Assertions.assertThat;
import dev.vigil.agent.Vec;
import org.junit.jupiter.api.Test;

class CoverTest {
    @Test
    void contestantsFindTheSameSpotsWithTheSameScores() {
        Battlefield field = new Battlefield();
        CoverFinder vigil = new VigilCover(field);
        assertThat(vigil.checksum(field, new Vec())).isEqualTo(new FloorCover(field).checksum(field, new Vec()));
        for (int i = 0; i < Battlefield.QUERIES; i++) {
            assertThat(vigil.find(field.soldiers[i], field.threats[i], new Vec())).isPositive();
        }
    }
}
