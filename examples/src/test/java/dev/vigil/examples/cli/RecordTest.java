package dev.vigil.examples.cli;

import static dev.vigil.examples.Command.vigil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.examples.Command;
import dev.vigil.examples.stage.Example;
import dev.vigil.inspector.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RecordTest {
    @TempDir
    Path folder;

    static Stream<String> examples() {
        return Examples.ALL.stream().map(Example::name);
    }

    private Path recorded(String name) {
        Path file = folder.resolve(name);
        vigil("run guard --seconds 8 --record", file).succeeds();
        return file;
    }

    /** The crowd also prints how long its updates took. */
    private static List<String> untimed(Command run) {
        return run.succeeds().lines().stream()
                .filter(line -> !line.matches(".*\\d ms\\b.*"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("examples")
    void recordingChangesNeitherTheStoryNorTheHash(String example) throws IOException {
        Path file = folder.resolve("run.vigil");
        String run = "run " + example + " --seconds 10 --hz 30";
        assertThat(untimed(vigil(run, "--record", file))).isEqualTo(untimed(vigil(run)));
        Recording recording = Recording.read(file);
        assertThat(recording.title()).isEqualTo(example);
        assertThat(recording.end()).isEqualTo(10);
    }

    @Test
    void inspectingARecordingGivesThePageThatARunGives() {
        Path page = folder.resolve("fight.html");
        assertThat(vigil("inspect", recorded("fight.vigil")).succeeds().lines()).containsExactly(page.toString());
        assertThat(page)
                .hasSameBinaryContentAs(recorded("direct.HTML"))
                .content()
                .containsIgnoringCase("<!doctype html>");
    }

    @Test
    void aLoadedRunIsRecordedFromWhereItWasSaved() throws IOException {
        Path half = folder.resolve("half");
        vigil("run guard --seconds 5 --save", half).succeeds();
        vigil("run guard --seconds 1 --load", half, "--record", folder.resolve("rest"))
                .succeeds();
        assertThat(Recording.read(folder.resolve("rest")).start()).isEqualTo(5);
    }

    @Test
    void aCutRecordingMakesAPageAndSaysSo() throws IOException {
        Path file = recorded("cut.vigil");
        byte[] bytes = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(bytes, bytes.length - 100));
        Command inspect = vigil("inspect", file, "--out", folder.resolve("page"));
        assertThat(inspect.status()).isZero();
        assertThat(inspect.err()).contains("was cut short: the page ends at 6.00 s");
        assertThat(folder.resolve("page")).isNotEmptyFile();
    }

    @Test
    void badFilesAreRefusedAndNothingIsLeft() throws IOException {
        Path file = recorded("run.vigil");
        vigil("inspect", file, "--out", file).isRefused("would replace its own recording");
        vigil("inspect", file, "--out", folder.resolve("no/page")).isRefused("no such folder");
        vigil("inspect", folder.resolve("none")).isRefused("none: no such file");
        vigil("inspect", folder).isRefused("this is a folder");
        vigil("run guard --save", file, "--record", file).isRefused("--save and --record name the same file");
        vigil("run guard --record", folder.resolve("no/run")).isRefused("no such folder");
        Files.writeString(file, "type octile");
        vigil("inspect", file).isRefused("run.vigil: this is not a Vigil recording");
        assertThat(folder.toFile().list()).containsExactly("run.vigil");
    }
}
