package dev.vigil.examples.cli;

import static dev.vigil.examples.Command.vigil;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunTest {
    @TempDir
    Path folder;

    @Test
    void listNamesEachExampleFirst() {
        assertThat(vigil("list").succeeds().lines())
                .hasSameSizeAs(Examples.ALL)
                .first()
                .asString()
                .startsWith("guard ");
    }

    @Test
    void helpNamesEveryCommandAndOption() {
        assertThat(vigil("--help").succeeds().out()).contains("list", "run", "paths", "bench");
        assertThat(vigil("run --help").succeeds().out())
                .contains("--map", "--agents", "--seed", "--seconds", "--hz", "--events", "--save", "--load");
    }

    /** It must be the same on every JVM. It changes, on purpose, with the scene or with what a snapshot holds. */
    @Test
    void theHashIsTheGoldenOne() {
        assertThat(vigil("run guard").hash()).isEqualTo("9d07acf0b451749b");
    }

    @Test
    void theHashFollowsTheSeedAndTheTime() {
        assertThat(List.of(
                        vigil("run guard --seconds 5").hash(),
                        vigil("run guard --seconds 5 --seed 2").hash(),
                        vigil("run guard --seconds 6").hash()))
                .doesNotHaveDuplicates();
    }

    @Test
    void writingFilesChangesNothing() {
        assertThat(vigil("run guard --events", folder.resolve("events"), "--save", folder.resolve("save")))
                .isEqualTo(vigil("run guard").succeeds());
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("events", "save");
    }

    @ParameterizedTest
    @CsvSource({
        "60, 30, 30",
        "60, 0, 60",
        "60, 60, 0",
        "20, 0.025, 59.975",
        "144, 7.3, 52.7",
        "30, 4.04, 55.96",
        "37, 10, 50"
    })
    void aSavedRunGoesOnAsIfUnbroken(int hz, String first, String second) {
        Path save = folder.resolve("save");
        String run = "run guard --hz " + hz;
        vigil(run, "--seconds", first, "--save", save).succeeds();
        assertThat(vigil(run, "--seconds", second, "--load", save).hash())
                .isEqualTo(vigil(run).hash());
    }

    @Test
    void aRunInManyPartsHasTheEventsOfTheWhole() throws IOException {
        Path save = folder.resolve("save");
        Path events = folder.resolve("events");
        String run = "run guard --hz 20 --seconds";
        vigil(run, 0, "--save", save).succeeds();
        List<String> joined = new ArrayList<>();
        for (int part = 0; part < 8; part++) {
            vigil(run, 2.05, "--load", save, "--save", save, "--events", events).succeeds();
            joined.addAll(happenings(events));
        }
        vigil(run, 16.4, "--events", events).succeeds();
        assertThat(joined).isEqualTo(happenings(events)).anyMatch(line -> line.contains("expired in chase"));
    }

    private static List<String> happenings(Path events) throws IOException {
        return Files.readAllLines(events).stream()
                .filter(line -> !line.matches(".*\"type\":\"(start|actor|end)\".*"))
                .toList();
    }

    @Test
    void theOutputIsTheSameInEveryLocale() {
        String expected = vigil("run guard --seconds 15.5").succeeds().out();
        Locale original = Locale.getDefault();
        try {
            for (String language : List.of("tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(language));
                assertThat(vigil("run guard --seconds 15.5").out()).isEqualTo(expected);
            }
        } finally {
            Locale.setDefault(original);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anOutputIsWrittenThroughALink() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("events"));
        vigil("run guard --events", link, "--save", folder.resolve("events")).isRefused("the same file");
        vigil("run guard --seconds 0 --events", link).succeeds();
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("events")).content().contains("\"end\"");
    }
}
