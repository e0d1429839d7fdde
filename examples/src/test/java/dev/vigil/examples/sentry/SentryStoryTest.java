package dev.vigil.examples.sentry;

import static dev.vigil.examples.Command.vigil;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.examples.Command;
import dev.vigil.examples.Maps;
import dev.vigil.examples.stage.BranchTaken;
import dev.vigil.examples.stage.Branches;
import dev.vigil.examples.stage.Scene;
import dev.vigil.movement.GridMap;
import dev.vigil.testkit.Allocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SentryStoryTest {
    private static final SentryExample EXAMPLE = new SentryExample();
    private static final String STORY = "patrol (investigate/\\S+ )+patrol released patrol (combat/\\S+ )*"
            + "combat/attack combat/attack (combat/\\S+ )+(investigate/\\S+ )+patrol.*";

    @TempDir
    Path folder;

    private static void checkStory(GridMap map, int agents, long seed, int hz) {
        Scene scene = EXAMPLE.stage(map, agents, seed);
        AiActor lead = scene.cast().get(0).actor();
        List<BranchTaken> steps = new ArrayList<>();
        Branches.trace(scene, record -> {
            if (record instanceof BranchTaken taken && taken.actor() == lead) {
                steps.add(taken);
            }
        });
        for (int update = 0; update < 60 * hz; update++) {
            scene.world().update(1.0 / hz);
        }
        String setup = agents + " agents, seed " + seed + ", " + hz + " Hz, " + map.width() + " by " + map.height();
        assertThat(steps.stream().map(step -> step.describe().replace(' ', '-')).collect(joining(" ")))
                .as(setup)
                .matches(STORY);
        assertThat(steps.stream().map(BranchTaken::cause).collect(joining("\n")))
                .as(setup)
                .containsSubsequence("patrol aborted: 'target is set' turned true", "attack aborted");
    }

    @ParameterizedTest
    @CsvSource({"1, 2, 20", "2, -3, 47", "5, 4, 144", "60, 5, 20"})
    void theStoryHappensWithAnyCastSeedAndRate(int agents, long seed, int hz) {
        checkStory(EXAMPLE.map(agents), agents, seed, hz);
    }

    @Test
    void theStoryHappensWithoutWallsAndInAMaze() {
        for (GridMap map : List.of(Maps.open(24, 24), Maps.open(40, 1), Maps.maze(21, 1))) {
            checkStory(map, 1, 1, 20);
        }
    }

    @Test
    void theStoryHappensOnEveryOutsideMap() throws IOException {
        for (Path file : Maps.outside()) {
            GridMap map = Maps.read(file);
            checkStory(map, 2, 1, 60);
            checkStory(map, 20, -5, 20);
        }
    }

    @Test
    void theRaiderFleesEvenIfAnUpdateOutlastsASwing() {
        assertThat(vigil("run sentry --hz 1").out()).contains("-> flee");
    }

    @Test
    void aMapTooSmallForTheStoryStillRuns() throws IOException {
        Path map = Maps.write(Maps.open(2, 1), folder.resolve("map"));
        assertThat(vigil("run sentry --agents 1 --map", map).succeeds().out()).containsPattern("SR|RS");
    }

    @Test
    void eachPrintedStepHasItsTimeAndItsReason() {
        Command run = vigil("run sentry");
        assertThat(run.out().replaceAll(" +", " "))
                .containsSubsequence(
                        "0.02 s sentry 1 -> patrol the agent started it",
                        "2.03 s sentry 1 -> investigate: move to clue patrol aborted: 'clue is set' turned true",
                        "s sentry 1 -> patrol look around succeeded",
                        "12.00 s sentry 1 -> released patrol stopped: the agent was released",
                        "15.02 s sentry 1 -> patrol it was possessed again",
                        "s sentry 1 sight of raider gained",
                        "s sentry 1 -> combat: move to last seen patrol aborted: 'target is set' turned true",
                        "s sentry 1 attack attack succeeded",
                        "s sentry 1 move to last seen attack aborted: 'target within 2.5' turned false",
                        "s sentry 1 sight of raider expired",
                        "s sentry 1 -> investigate: move to clue",
                        "s sentry 1 -> patrol look around succeeded")
                .doesNotContain("The story goes on");
    }

    /** It must be the same on every JVM. It changes, on purpose, with the scene or with what a snapshot holds. */
    @Test
    void theHashIsTheGoldenOne() {
        assertThat(vigil("run sentry").hash()).isEqualTo("4e874c8611f08b20");
    }

    private List<JsonNode> events(String options) throws IOException {
        Path file = folder.resolve("events");
        vigil("run sentry", options, "--events", file).succeeds();
        ObjectMapper json = new ObjectMapper();
        List<JsonNode> lines = new ArrayList<>();
        for (String line : Files.readAllLines(file)) {
            lines.add(json.readTree(line));
        }
        return lines;
    }

    private static JsonNode first(List<JsonNode> lines, String text) {
        return lines.stream()
                .filter(line -> line.toString().contains(text))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theEventsHaveEachBranchWithItsCause() throws IOException {
        List<JsonNode> lines = events("--hz 20 --seconds 45");
        JsonNode combat = first(lines, "\"path\":[\"combat\",\"move to last seen\"]");
        assertThat(combat.get("type").asText()).isEqualTo("state");
        assertThat(combat.get("cause").asText()).isEqualTo("patrol aborted: 'target is set' turned true");
        assertThat(combat.get("t"))
                .isEqualTo(first(lines, "\"sight\",\"phase\":\"gained\"").get("t"));
        assertThat(first(lines, "[\"released\"]").get("t").asDouble()).isEqualTo(12);
    }

    @Test
    void aRunSplitInMidSwingOrAroundTheReleaseHasTheHashOfOneRun() throws IOException {
        double swing =
                first(events("--hz 20 --seconds 45"), "\"attack\"]").get("t").asDouble();
        String whole = vigil("run sentry --hz 20 --seconds 45").hash();
        Path save = folder.resolve("save");
        for (long update : new long[] {239, 240, 270, 299, 300, 301, Math.round(swing * 20) + 8}) {
            vigil("run sentry --hz 20 --seconds", update / 20.0, "--save", save).succeeds();
            Command rest = vigil("run sentry --hz 20 --seconds", (900 - update) / 20.0, "--load", save);
            assertThat(rest.hash()).as("split after update %d", update).isEqualTo(whole);
            assertThat(rest.out().contains("possessed again")).isEqualTo(update < 300);
            assertThat(rest.out()).containsPattern(" {3}attack +attack succeeded");
        }
    }

    /** Returns the number of updates in which the first sentry was attacking. */
    private static int run(Scene scene, int seconds) {
        AiWorld world = scene.world();
        Sentry lead = (Sentry) scene.cast().get(0).actor().pawn();
        int attacking = 0;
        for (int update = 0; update < seconds * 60; update++) {
            world.update(1.0 / 60);
            attacking += lead.isSwinging() ? 1 : 0;
        }
        return attacking;
    }

    /** The raider comes back about every 75 seconds, so the measured stretch holds all of the story but the release. */
    @Test
    void aWarmUpdateAllocatesNothing() {
        Scene scene = EXAMPLE.stage(EXAMPLE.map(3), 3, 1);
        run(scene, 600);
        int[] attacking = new int[1];
        assertThat(Allocation.bytes(() -> attacking[0] = run(scene, 100))).isZero();
        assertThat(attacking[0]).isPositive();
    }
}
