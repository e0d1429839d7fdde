package dev.vigil.examples.cli;

import static dev.vigil.examples.Command.vigil;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.examples.Command;
import dev.vigil.examples.Maps;
import dev.vigil.movement.GridMap;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathsTest {
    private static final String SCENARIO = """
            version 1
            0\tyard.map\t6\t3\t0\t0\t3\t0\t3
            0\tyard.map\t6\t3\t0\t0\t2\t2\t4
            0\tyard.map\t6\t3\t2\t0\t3\t2\t2.41421
            """;

    @TempDir
    Path folder;

    private Path map;

    @BeforeEach
    void writeMap() throws IOException {
        map = Maps.write(GridMap.ofRows("....#.", ".#..#.", "....#."), folder.resolve("yard.map"));
    }

    private Command paths(byte[] scenario) throws IOException {
        return vigil("paths", map, Files.write(folder.resolve("yard.scen"), scenario));
    }

    private Command paths(String scenario) throws IOException {
        return paths(scenario.getBytes(UTF_8));
    }

    @Test
    void aScenarioReadsAlikeHoweverItWasSaved() throws IOException {
        for (byte[] variant : List.of(
                SCENARIO.getBytes(UTF_8),
                SCENARIO.replace("version 1", "Version 1.0").replace("\t", "  ").getBytes(UTF_8),
                SCENARIO.replace("\n", "\r\n").getBytes(UTF_8),
                SCENARIO.replace("\n", "\r").getBytes(UTF_8),
                SCENARIO.replace("\n", " \t\n\n").getBytes(UTF_8),
                SCENARIO.replace("yard.map", "my maps/the yard.map").getBytes(UTF_8),
                SCENARIO.strip().getBytes(UTF_8),
                (SCENARIO + "\u001A").getBytes(UTF_8),
                ("\uFEFF" + SCENARIO).getBytes(UTF_8),
                ("\uFEFF" + SCENARIO).getBytes(UTF_16LE),
                SCENARIO.replace("yard", "pré").getBytes(ISO_8859_1),
                SCENARIO.getBytes(UTF_16))) {
            assertThat(paths(variant).succeeds().lines()).containsExactly("3 of 3 paths optimal");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aByteOrderMarkGivesTheEncodingOfBothFiles(String name) throws IOException {
        Charset charset = Charset.forName(name);
        Files.writeString(map, "\uFEFF" + Files.readString(map).replace("\n", "\r\n"), charset);
        assertThat(paths(("\uFEFF" + SCENARIO).getBytes(charset)).succeeds().lines())
                .containsExactly("3 of 3 paths optimal");
    }

    @Test
    void whatCannotBeDecodedIsToldHowToBeSaved() throws IOException {
        paths(SCENARIO.getBytes(UTF_16LE)).isRefused("yard.scen:1: ", "save the file as UTF-8");
        paths(SCENARIO.replace("2.41421", "2.41421\u00A0").getBytes(ISO_8859_1))
                .isRefused("yard.scen:4: ", "save the file as UTF-8");
        Files.writeString(map, Files.readString(map), UTF_16LE);
        paths(SCENARIO).isRefused("yard.map:1: ", "save the file as UTF-8");
    }

    @Test
    void aLengthMustMatchWithinAHundredth() throws IOException {
        paths(SCENARIO.replace("2.41421", "2.42")).succeeds();
        for (String length : List.of("2.40", "2.43")) {
            Command command = paths(SCENARIO.replace("2.41421", length));
            assertThat(command.status()).isEqualTo(1);
            assertThat(command.out())
                    .contains("yard.scen:4: from (2, 0) to (3, 2): expected " + length + "0, found 2.414");
            assertThat(command.lastLine()).isEqualTo("2 of 3 paths optimal");
        }
    }

    @Test
    void anUnreachableGoalIsNotOptimal() throws IOException {
        Command command = paths("version 1\n0 m 6 3 0 0 5 0 0");
        assertThat(command.status()).isEqualTo(1);
        assertThat(command.out()).contains("found no path", "0 of 1 paths optimal");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 m 6 3 0 0 3          | expected 9 fields
            0 m 7 3 0 0 3 0 3      | for a map of 7 by 3, but the map is 6 by 3
            0 m 6 3 6 0 3 0 3      | the start (6, 0) is outside the map
            0 m 6 3 0 0 1 1 3      | the goal (1, 1) is not walkable
            0 m 6 3 0 -1 3 0 3     | start y must be a whole number
            0 m 6 3 0 0 3.5 0 3    | goal x must be a whole number
            0 m 6 3 0 0 3 0 NaN    | the length must be a number
            0 m 6 3 0 0 3 0 -3     | the length must be a number
            x m 6 3 0 0 3 0 3      | the bucket must be a whole number
            """)
    void aBadProblemIsRefusedWithItsLine(String problem, String cause) throws IOException {
        paths(SCENARIO + "\n" + problem).isRefused("yard.scen:6: ", cause);
    }

    @Test
    void whatIsNotAScenarioIsRefused() throws IOException {
        paths("").isRefused("yard.scen: the file is empty");
        paths("version 1\n").isRefused("yard.scen:1: the file ends before its first problem");
        paths("version 2\n").isRefused("yard.scen:1: ", "starts with 'version 1'");
        paths("x".repeat(10_000)).isRefused("yard.scen:1: the line is longer");
        vigil("paths", map, map).isRefused("yard.map:1: ", "found 'type octile'");
        vigil("paths", map, folder.resolve("none")).isRefused("none: no such file");
        vigil("paths", map, folder).isRefused("is a folder");
    }

    @Test
    void everyOutsideScenarioIsSolvedOptimally() throws IOException {
        assertThat(Maps.outside())
                .isNotEmpty()
                .allSatisfy(file -> assertThat(vigil("paths", file, Path.of(file + ".scen"))
                                .succeeds()
                                .lastLine())
                        .matches("([1-9]\\d+) of \\1 paths optimal"));
    }
}
