package dev.vigil.examples.stealth;

import static dev.vigil.examples.Command.vigil;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.vigil.examples.Command;
import dev.vigil.examples.Maps;
import dev.vigil.movement.GridMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StealthRunTest {
    @TempDir
    Path folder;

    /** It must be the same on every JVM. It changes, on purpose, with the scene or with what a snapshot holds. */
    @Test
    void theHashIsTheGoldenOne() {
        assertThat(vigil("run stealth").hash()).isEqualTo("edbdb26529e19f01");
    }

    /** The splits fall in a suspicion, an alert's delay, the wait at the ladder, an attack and a flight. */
    @ParameterizedTest
    @ValueSource(doubles = {25.5, 26.5, 30, 31.25, 52.75})
    void aSplitRunHasTheHashOfAWholeOne(double seconds) {
        Path save = folder.resolve("save");
        vigil("run stealth --seconds " + seconds + " --save", save).succeeds();
        assertThat(vigil("run stealth --seconds " + (60 - seconds) + " --load", save)
                        .hash())
                .isEqualTo(vigil("run stealth").hash());
    }

    @Test
    void eachBeatIsPrintedWithItsReason() {
        Command run = vigil("run stealth").succeeds();
        assertThat(run.lines()).hasSizeLessThan(60);
        assertThat(run.out().replaceAll(" +", " "))
                .containsSubsequence(
                        "\" grass",
                        "H ladder",
                        "guard 1 -> post the tree started; at (13.5, 6.5), facing (-1, 0)",
                        "guard 1 did not hear sneaking 21.6 dB from 2.1 away is under the threshold of 30",
                        "guard 1 -> search heard stone at (",
                        "guard 1 -> post return succeeded; at (13.5, 6.5), facing (-1, 0)",
                        "guard 1 -> suspicious glimpsed intruder at (",
                        "guard 1 no longer suspects intruder hidden in the grass",
                        "guard 1 -> search heard running at (",
                        "guard 1 sight of intruder gained after 2.0 s of suspicion",
                        "guard 2 -> chase was told of intruder at (",
                        "guard 1 -> wait chase failed (the goal is unreachable); it is up the ladder",
                        "guard 1 -> chase target is reachable",
                        "guard 1 -> attack target perceived and target within 1.2",
                        "guard 1 sight of intruder lost saw it hide in the grass",
                        "guard 1 sight of intruder gained at once, 2.5 away",
                        "civilian 1 -> flee saw intruder at (",
                        "dog 1 smell of intruder gained at once, 3.0 away in the grass");
    }

    @Test
    void nothingIsToldOfThoseWhoAreNotThere() {
        assertThat(vigil("run stealth --agents 1 --hz 20").succeeds().out())
                .contains("heard stone", "up the ladder")
                .doesNotContain("guard 2", "dog", "civilian");
    }

    @Test
    void theOutputStaysShortForAThousandAgentsOrTenMinutes() {
        Command crowd = vigil("run stealth --agents 1000 --hz 20 --seconds 30").succeeds();
        assertThat(crowd.out()).contains("(a part of the map)", "up the ladder", "Of the other 996 agents");
        assertThat(crowd.lines()).hasSizeLessThan(75);
        assertThat(vigil("run stealth --hz 20 --seconds 600").succeeds().lines())
                .hasSizeLessThan(75);
    }

    @Test
    void aMapWithNoRoomIsRefused() throws IOException {
        Path file = folder.resolve("map");
        for (GridMap map : List.of(Maps.open(14, 14), Maps.open(99, 7), Maps.maze(41, 1), GridMap.ofRows("##"))) {
            vigil("run stealth --map", Maps.write(map, file)).isRefused("no room", "15 by 8");
        }
        Maps.write(Maps.open(16, 8), file);
        vigil("run stealth --agents 13 --map", file).isRefused("no room for 13 agents");
        vigil("run stealth --agents 12 --hz 20 --map", file).succeeds();
    }

    @Test
    void theEventsAreAsTheManualSays() throws IOException {
        Path file = folder.resolve("events");
        String hash = vigil("run stealth --hz 20 --events", file).hash();
        assertThat(vigil("run stealth --hz 20").hash()).isEqualTo(hash);
        List<JsonNode> lines = new ArrayList<>();
        ObjectMapper json = new ObjectMapper();
        for (String line : Files.readAllLines(file)) {
            lines.add(json.readTree(line));
        }
        assertThat(lines.get(0).get("example").asText()).isEqualTo("stealth");
        assertThat(lines.get(lines.size() - 1).get("hash").asText()).isEqualTo(hash);
        assertThat(lines.stream().map(line -> line.get("t").asDouble()).toList())
                .isSorted();
        assertThat(values(lines, "actor", "faction")).containsOnly("intruders", "guards", "civilians");
        assertThat(values(lines, "actor", "sight.range"))
                .as("only a plain cone is given")
                .containsExactly("4.0");
        assertThat(values(lines, "pose", "x")).hasSize(5 * 60 * 20);
        assertThat(values(lines, "sense", "sense")).containsOnly("sight", "hearing", "team", "smell");
        assertThat(values(lines, "sense", "phase")).containsOnly("gained", "lost", "expired");
        assertThat(values(lines, "suspicion", "phase")).containsOnly("suspected", "cleared");
        assertThat(values(lines, "state", "path.0")).contains("calm", "hunt", "trail", "flee");
        assertThat(values(lines, "state", "path.1")).containsOnly(Beats.GUARD_STATES.split("\\|", -1));
        assertThat(values(lines, "state", "cause")).doesNotContain("");
    }

    private static List<String> values(List<JsonNode> lines, String type, String field) {
        return lines.stream()
                .filter(line -> line.get("type").asText().equals(type))
                .map(line -> line.at("/" + field.replace('.', '/')))
                .filter(value -> !value.isMissingNode())
                .map(JsonNode::asText)
                .toList();
    }
}
