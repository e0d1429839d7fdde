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
        int found = 0;
        for (int i = 0; i < Battlefield.QUERIES; i++) {
            found += vigil.find(field.soldiers[i], field.threats[i], new Vec()) > 0 ? 1 : 0;
        }
        assertThat(found).as("questions that have an answer").isGreaterThan(Battlefield.QUERIES * 9 / 10);
    }
}
