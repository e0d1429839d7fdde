package dev.vigil.agent.internal.stream;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.KernelFixture;
import dev.vigil.agent.SnapshotWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ValueSinkTest extends KernelFixture {
    private static final double[] NUMBERS = {
        0, -0.0, 1, -1, 2, 0.5, 0.1, 0.1f, Double.MIN_VALUE, Double.MAX_VALUE, Double.NEGATIVE_INFINITY, Double.NaN
    };
    // "Aa" and "BB" have the same hashCode.
    private static final String[] TEXTS = {
        "", "Aa", "BB", "\u00e9\u4e16", "x".repeat(15), "y".repeat(16), "z".repeat(999)
    };

    @Test
    void valuesComeBackInAnyOrder() {
        Random random = new Random(1);
        ByteSink sink = new ByteSink(new byte[0]);
        List<Object> written = new ArrayList<>();
        SnapshotWriter out = new SnapshotOutput(new Codecs(), sink);
        for (int i = 0; i < 2000; i++) {
            written.add(NUMBERS[random.nextInt(NUMBERS.length)]);
            written.add(TEXTS[random.nextInt(TEXTS.length)]);
            written.add(random.nextLong() >> random.nextInt(Long.SIZE));
        }
        written.forEach(value -> out.writeObject(value, "the test"));

        SnapshotInput in = new SnapshotInput(
                SnapshotFormat.seal(sink), new Codecs(), (id, name, faction, movable, pose) -> world.add(faction));

        written.forEach(value -> assertThat(in.readObject(Object.class)).isEqualTo(value));
        assertThat(in.isAtEnd()).isTrue();
    }

    @Test
    void aDigestTellsNearValuesAndTheirOrderApart() {
        Set<Long> digests = new HashSet<>();
        for (double first : NUMBERS) {
            for (double second : NUMBERS) {
                for (String text : TEXTS) {
                    DigestSink sink = new DigestSink();
                    new SnapshotOutput(new Codecs(), sink).writeDouble(first);
                    new SnapshotOutput(new Codecs(), sink).writeDouble(second);
                    sink.putString(text);
                    assertThat(digests.add(sink.digest())).isTrue();
                }
            }
        }
    }
}
