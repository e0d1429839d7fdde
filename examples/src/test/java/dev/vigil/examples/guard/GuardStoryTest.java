package dev.vigil.examples.guard;

import static dev.vigil.examples.Command.vigil;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.vigil.examples.Command;
import dev.vigil.examples.Maps;
import dev.vigil.movement.GridMap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuardStoryTest {
    @TempDir
    Path folder;

    private void checkStory(GridMap map, String options) throws IOException {
        Path events = folder.resolve("events");
        vigil("run guard", options, "--map", Maps.write(map, folder.resolve("map")), "--events", events)
                .succeeds();
        try {
            new Events(events, map).checkAll();
        } catch (AssertionError failure) {
            throw new AssertionError(options + " on " + map.width() + " by " + map.height(), failure);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 30, 60, 144})
    void theStoryHappensAtEveryRate(int hz) throws IOException {
        checkStory(new GuardExample().map(1), "--hz " + hz + " --seed " + hz);
    }

    @Test
    void theStoryHappensWithoutWallsInMazesAndOnSmallMaps() throws IOException {
        for (GridMap map :
                List.of(Maps.open(64, 64), Maps.open(20, 20), Maps.open(40, 1), Maps.maze(41, 1), Maps.maze(9, 1))) {
            checkStory(map, "--hz 20 --agents 1");
        }
    }

    @Test
    void theStoryHappensInACrowd() throws IOException {
        checkStory(new GuardExample().map(60), "--hz 20 --agents 60 --seconds 40");
    }

    @Test
    void theStoryHappensOnEveryOutsideMap() throws IOException {
        for (Path file : Maps.outside()) {
            GridMap map = Maps.read(file);
            checkStory(map, "--seed 1");
            checkStory(map, "--hz 20 --agents 1 --seed -5");
            checkStory(map, "--hz 30 --agents 20 --seed 77");
        }
    }

    @Test
    void theCastStaysInTheLargestPartOfASplitMap() throws IOException {
        checkStory(GridMap.ofRows("..#" + ".".repeat(45), "..~" + ".".repeat(45)), "--hz 20 --agents 3");
    }

    @Test
    void aMapTooSmallForTheStoryStillRuns() throws IOException {
        Path map = Maps.write(Maps.open(2, 1), folder.resolve("map"));
        assertThat(vigil("run guard --agents 1 --map", map).succeeds().out()).containsPattern("GI|IG");
    }

    @Test
    void aFullMapHasEveryoneInAPlaceOfTheirOwn() throws IOException {
        GridMap map = GridMap.ofRows("#####", "#...#", "#.#.#", "#####");
        Path file = folder.resolve("events");
        Path mapFile = Maps.write(map, folder.resolve("map"));
        vigil("run guard --agents 17 --map", mapFile).isRefused("no room");
        vigil("run guard --agents 16 --hz 20 --seconds 0.05 --map", mapFile, "--events", file)
                .succeeds();
        assertThat(new Events(file, map).ofType("pose").stream().map(pose -> pose.get("x") + " " + pose.get("y")))
                .hasSize(17)
                .doesNotHaveDuplicates();
    }

    /** At this rate the intruder looks in the very update in which the guard hears it. */
    @Test
    void theIntruderWaitsToBeSeenAndNotJustHeard() {
        assertThat(vigil("run guard --agents 1 --hz 1").out()).containsSubsequence("-> chase", "-> flee");
    }

    @Test
    void theEventsAreInOrderFromStartToEnd() throws IOException {
        Path file = folder.resolve("events");
        String hash =
                vigil("run guard --seconds 20 --hz 30 --seed 4 --events", file).hash();
        Events events = new Events(file, new GuardExample().map(1));
        assertThat(events.lines.get(0))
                .hasToString("{\"t\":0.0,\"type\":\"start\",\"example\":\"guard\",\"seed\":4,\"hz\":30,\"agents\":2}");
        assertThat(events.lines.get(events.lines.size() - 1))
                .hasToString("{\"t\":20.0,\"type\":\"end\",\"hash\":\"" + hash + "\"}");
        assertThat(events.lines.stream().map(Events::time).toList()).isSorted();
        assertThat(events.ofType("pose")).hasSize(3 * 20 * 30);
        assertThat(events.ofType("actor").stream()
                        .map(actor -> actor.get("faction").asText()))
                .containsExactly("guards", "guards", "intruders");
        assertThat(events.ofType("state").stream()
                        .map(state -> state.get("path"))
                        .map(JsonNode::toString))
                .containsOnly("[\"patrol\"]", "[\"investigate\"]", "[\"chase\"]");
    }

    @Test
    void eachPrintedStepHasItsTimeAndItsReason() {
        assertThat(vigil("run guard --agents 1").succeeds().out().replaceAll(" +", " "))
                .containsSubsequence(
                        "G guard 1",
                        "I intruder",
                        "0.02 s guard 1 -> patrol the tree started",
                        "4.03 s guard 1 -> investigate heard clatter at (",
                        "s guard 1 -> chase saw intruder at (",
                        "s guard 1 sight of intruder lost ",
                        "s guard 1 sight of intruder expired not perceived for 3.00 s",
                        "s guard 1 -> investigate sight of intruder expired in chase",
                        "s guard 1 look around move to clue succeeded at (",
                        "s guard 1 -> patrol investigate succeeded");
    }

    @Test
    void theOutputStaysShortForAThousandGuardsOrAnHour() {
        Command crowd = vigil("run guard --agents 1000 --hz 20 --seconds 30").succeeds();
        assertThat(crowd.out()).contains("(a part of the map)", "expired in chase", "Of the other 999 agents");
        assertThat(crowd.lines()).hasSizeLessThan(75);
        Command hour = vigil("run guard --hz 20 --seconds 3600").succeeds();
        assertThat(hour.out()).containsPattern("The story goes on for \\d{3,} more steps");
        assertThat(hour.lines()).hasSizeLessThan(75);
    }
}
