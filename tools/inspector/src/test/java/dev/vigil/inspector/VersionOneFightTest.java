package dev.vigil.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Six seconds that 1.0.0 recorded of the bundle's {@code VersionOneScene}, which has every system on. A jester crashes at
 * 2.5 s, the world is rolled back at 4.2 s, and then a brute dies and the sentry is removed.
 */
class VersionOneFightTest {
    @Test
    void itReadsAsItDid() throws IOException {
        byte[] stored = resource("version-1-fight.vigil");
        assertThat(ByteBuffer.wrap(stored).getInt(8)).as("format").isOne();
        Recording recording = read(stored);
        assertThat(recording.isCutShort()).isFalse();
        assertThat(RecordingFacts.of(recording)).containsExactlyElementsOf(storedFacts());
        assertThat(new Playback(recording).events())
                .anyMatch(event -> event.startsWith("2.53 s jester the update threw"));
    }

    @Test
    void writtenAgainItLosesNothing() throws IOException {
        ByteArrayOutputStream copy = new ByteArrayOutputStream();
        read(resource("version-1-fight.vigil")).writeTo(copy);
        assertThat(RecordingFacts.of(read(copy.toByteArray()))).containsExactlyElementsOf(storedFacts());
    }

    private static Recording read(byte[] bytes) throws IOException {
        return Recording.read(new ByteArrayInputStream(bytes));
    }

    private static List<String> storedFacts() throws IOException {
        return new String(resource("version-1-fight.txt"), UTF_8).lines().toList();
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = VersionOneFightTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }
}
