package dev.vigil.examples.cli;

import static dev.vigil.examples.Command.vigil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.vigil.examples.Maps;
import dev.vigil.movement.GridMap;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            fly                                     | there is no command 'fly'; the commands are list, run, paths, check, inspect, play, bench
            run                                     | EXAMPLE
            run gaurd                               | there is no example 'gaurd'; choose from: guard
            run guard --fast                        | --fast
            run guard --map                         | --map
            run guard --seed 1 --seed 2             | only once
            run guard --agents 0                    | --agents must be a whole number from 1 to 100000, but is '0'
            run guard --agents 99999999999          | --agents must be
            run guard --hz -60                      | --hz must be a whole number from 1 to 10000
            run guard --hz 59.9                     | --hz must be
            run guard --seconds NaN                 | --seconds must be a number from 0 to 1000000, but is 'NaN'
            run guard --seconds -1                  | --seconds must be
            run guard --seconds 1e300               | --seconds must be
            run guard --seconds Infinity            | --seconds must be
            run guard --seed 9223372036854775808    | --seed must be
            paths only.map                          | SCEN
            list all                                | all
            bench sight --check                     | ./vigil bench
            play arena                              | ./vigil play
            """)
    void badUsageIsRefused(String arguments, String cause) {
        vigil(arguments).isRefused(cause);
    }

    @Test
    void noCommandIsRefused() {
        vigil().isRefused("the commands are");
    }

    @Test
    void theUsersTextStaysOnOneLine() {
        vigil("run a\nb\u001B[0m").isRefused("'a\\u000ab\\u001b[0m'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                                          | bad.map:1: the file is empty
            type octile;height 3;width 2;map;..;..      | bad.map:6: the file ends after 2 of 3 rows
            type octile;height 2;width 2;map;..;...     | bad.map:6: the row has 3 cells
            type octile;height 99999;width 2;map        | bad.map:2: the height must be a whole number from 1 to 4096
            type octile;height 1;width 2;map;.?         | bad.map:5: unknown letter
            """)
    void aBadMapIsRefusedWithItsLine(String lines, String cause) throws IOException {
        Path map = Files.writeString(folder.resolve("bad.map"), lines.replace(';', '\n'));
        vigil("run guard --map", map).isRefused(cause);
        vigil("paths", map, folder.resolve("any.scen")).isRefused(cause);
    }

    @Test
    void aMissingFileOrAFolderIsRefused() {
        for (String option : new String[] {"--map", "--load"}) {
            vigil("run guard", option, folder.resolve("none")).isRefused("none: no such file");
            vigil("run guard", option, folder).isRefused(folder + ": this is a folder");
            vigil("run guard", option, "").isRefused("name is empty");
        }
    }

    @Test
    void aFileWithoutPermissionIsRefused() throws IOException {
        Path file = Files.writeString(folder.resolve("locked"), "x");
        assumeFalse(!file.toFile().setReadable(false) || !file.toFile().setWritable(false) || Files.isReadable(file));
        vigil("run guard --map", file).isRefused("locked: cannot read: permission denied");
        vigil("run guard --save", file).isRefused("locked: cannot write: permission denied");
    }

    @Test
    void aMapWithNoRoomIsRefused() throws IOException {
        Path map = folder.resolve("tight.map");
        vigil("run guard --map", Maps.write(GridMap.ofRows("##", "##"), map)).isRefused("tight.map: there is no room");
        vigil("run guard --map", Maps.write(GridMap.ofRows(".#", "#."), map)).isRefused("the map has 1");
        vigil("run guard --agents 500 --map", Maps.write(Maps.open(5, 5), map)).isRefused("a cast of 501");
    }

    /** A run of this length would not end within the test, so the check comes first. */
    @Test
    void anUnwritableOutputIsRefusedBeforeTheRun() {
        for (String option : new String[] {"--events", "--save"}) {
            String endless = "run guard --seconds 1000000 --hz 10000 " + option;
            vigil(endless, folder.resolve("no/such/file")).isRefused("file: cannot write: no such folder");
            vigil(endless, folder).isRefused("is a folder");
        }
    }

    @Test
    void oneFileForTwoThingsIsRefused() throws IOException {
        Path map = Maps.write(Maps.open(9, 9), folder.resolve("open.map"));
        Path out = folder.resolve("out");
        vigil("run guard --map", map, "--save", map).isRefused("--map and --save name the same file");
        vigil("run guard --map", map, "--events", folder.resolve("./open.map")).isRefused("--map and --events");
        vigil("run guard --events", out, "--save", folder.resolve("./out")).isRefused("--events and --save");
        vigil("run guard --load", map, "--events", map).isRefused("--load and --events");
        assertThat(Maps.read(map).width()).isEqualTo(9);
    }

    @Test
    void aRefusedRunLeavesItsOutputsAsTheyWere() throws IOException {
        Path events = Files.writeString(folder.resolve("events"), "old");
        vigil("run guard --events", events, "--save", folder.resolve("save"), "--load", folder.resolve("none"))
                .isRefused("no such file");
        assertThat(events).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("events");
    }

    @Test
    void aDamagedSnapshotIsRefused() throws IOException {
        Path file = folder.resolve("run.save");
        vigil("run guard --seconds 1 --save", file).succeeds();
        byte[] whole = Files.readAllBytes(file);
        for (int length : new int[] {3, 14, 40, whole.length / 2, whole.length - 1, whole.length + 1}) {
            vigil("run guard --load", Files.write(file, Arrays.copyOf(whole, length)))
                    .isRefused("run.save: the snapshot is damaged or cut short");
        }
        whole[whole.length / 2] ^= 1;
        vigil("run guard --load", Files.write(file, whole)).isRefused("damaged");
        vigil("run guard --load", Files.writeString(file, "")).isRefused("the file is empty");
        vigil("run guard --load", Files.writeString(file, "a poem")).isRefused("not a snapshot");
    }

    @Test
    void anOversizedFileIsRefused() throws IOException {
        Path file = folder.resolve("huge");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(65 << 20);
        }
        vigil("paths", Maps.write(Maps.open(2, 2), folder.resolve("map")), file).isRefused("the limit of 64 MB");
    }

    @Test
    void aSnapshotOfAnotherSetupIsRefused() throws IOException {
        Path file = folder.resolve("run.save");
        Path map = Maps.write(Maps.maze(21, 1), folder.resolve("maze.map"));
        vigil("run guard --seconds 1 --map", map, "--save", file).succeeds();
        vigil("run guard --seed 2 --map", map, "--load", file).isRefused("saved with --seed 1, but this run has 2");
        vigil("run guard --hz 30 --map", map, "--load", file).isRefused("saved with --hz 60, but this run has 30");
        vigil("run guard --agents 9 --map", map, "--load", file).isRefused("saved with --agents");
        vigil("run guard --load", file).isRefused("another map");
        vigil("run guard --map", Maps.write(Maps.maze(21, 2), map), "--load", file)
                .isRefused("another map");
    }
}
