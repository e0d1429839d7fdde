package dev.vigil.examples.arena;

import static dev.vigil.examples.Command.vigil;
import static dev.vigil.examples.FightLog.id;
import static dev.vigil.examples.FightLog.is;
import static dev.vigil.examples.FightLog.time;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.vigil.examples.FightLog;
import dev.vigil.examples.Maps;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The arena from outside: the command line and its events. */
class ArenaStoryTest {
    private static final Map<String, Integer> CAPACITIES = Map.of("melee", 2, "ranged", 1);

    @TempDir
    Path folder;

    private FightLog run(Object... options) throws IOException {
        Path file = folder.resolve("events");
        vigil(Stream.concat(Stream.of("run arena --events", file), Stream.of(options))
                        .toArray())
                .succeeds();
        FightLog log = new FightLog(file);
        log.checkRules(CAPACITIES);
        return log;
    }

    @ParameterizedTest
    @CsvSource({"1, 60", "2, 15", "3, 30", "4, 144", "5, 20", "-6, 24"})
    void everyBeatComesInAFightThatCanBeRead(long seed, int hz) throws IOException {
        FightLog log = run("--seed", seed, "--hz", hz);
        assertThat(log.named("brute")).hasSize(5);
        assertThat(log.named("archer")).hasSize(2);
        checkBeats(log);
        assertThat(log.shareMobbedByMoreThan(2)).isLessThan(0.05);
        assertThat(log.shareMobbedByMoreThan(3)).isLessThan(0.005);
        assertThat(log.shareOfWaitInBand(log.named("brute"), 2.2, 6.5)).isGreaterThan(0.9);
        assertThat(log.shareOfWaitInBand(log.named("archer"), 4, 8)).isGreaterThan(0.8);
    }

    @Test
    void theStoryHappensOnOtherMaps() throws IOException {
        for (Path map : Maps.outside()) {
            checkBeats(run("--hz 20 --map", map));
        }
    }

    private static void checkBeats(FightLog log) {
        List<JsonNode> tokens = log.where("token", "pool", "melee");
        assertThat(log.where("token", "phase", "stolen", "pool", "melee"))
                .isNotEmpty()
                .allSatisfy(loss -> assertThat(tokens.subList(tokens.indexOf(loss), tokens.size()))
                        .anyMatch(line ->
                                is(line, "phase", "granted") && time(line) == time(loss) && id(line) != id(loss)));
        assertThat(log.where("hit", "victim", log.player, "blocked", true)).isNotEmpty();
        assertThat(log.where("hit", "id", log.player)).isNotEmpty();
        assertThat(log.where("hit", "ability", "shoot")).isNotEmpty();
        assertThat(log.where("hit").stream().map(hit -> hit.get("reaction").asText()))
                .contains("flinch", "stagger", "knockdown");
        checkBackstabs(log);
        assertThat(log.where("effect", "id", log.player)).anyMatch(felt -> wasAnEnemysDoing(log, felt));
        for (long brute : log.named("brute")) {
            assertThat(log.where("token", "id", brute, "phase", "committed"))
                    .as("turns of %d", brute)
                    .hasSizeGreaterThan(1);
        }
    }

    /** The choice is made in the think after the grant, and needs the player turned by 126 degrees or more. */
    private static void checkBackstabs(FightLog log) {
        assertThat(log.where("hit", "ability", "backstab", "blocked", false)).isNotEmpty();
        double dt = 1.0 / log.lines.get(0).get("hz").asInt();
        for (JsonNode stab : log.where("ability", "ability", "backstab", "phase", "started")) {
            double granted = log.where("token", "id", id(stab), "phase", "granted").stream()
                    .mapToDouble(FightLog::time)
                    .filter(t -> t < time(stab))
                    .max()
                    .orElseThrow();
            assertThat(log.facing(log.player, id(stab), granted + 1.5 * dt)).isLessThan(-0.58);
        }
    }

    private static boolean wasAnEnemysDoing(FightLog log, JsonNode felt) {
        boolean shoved = log.where("hit", "ability", "shove").stream()
                .anyMatch(hit -> time(felt) >= time(hit) && time(felt) < time(hit) + 0.5);
        return felt.get("cause").asText().startsWith("spikes, from archer") || (is(felt, "cause", "fire") && shoved);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 14, 40})
    void theRulesHoldForOtherCasts(int agents) throws IOException {
        FightLog log = run("--hz 15 --agents", agents);
        assertThat(log.where("actor")).hasSize(agents + 1);
        assertThat(log.where("hit", "victim", log.player)).hasSizeGreaterThan(3);
        assertThat(log.shareMobbedByMoreThan(3)).isLessThan(0.05);
    }

    @Test
    void aMapWithNoRoomIsRefused() throws IOException {
        vigil("run arena --map", Maps.write(Maps.maze(21, 1), folder.resolve("maze.map")))
                .isRefused("maze.map", "no room for a fight");
        vigil("run arena --agents 900 --map", Maps.write(Maps.open(10, 10), folder.resolve("yard.map")))
                .isRefused("no room for a cast");
    }

    @Test
    void theStoryGivesTheTracesReasons() {
        assertThat(vigil("run arena").succeeds().out())
                .containsPattern("A steal.*\\R.* brute \\d stole it, scoring")
                .containsPattern("A backstab.*\\R.* chose backstab: .* target facing away 1")
                .contains("A melee turn", "A block", "A flinch", "A stagger", "A knockdown")
                .contains("A hazard: a sprung trap");
    }

    /** It needs the player beside the fire as a token comes, which most runs bring about. */
    @Test
    void aBruteShovesThePlayerIntoTheFire() {
        assertThat(Stream.of(1, 2, 3, 4).map(seed -> vigil("run arena --hz 20 --seed", seed)))
                .anyMatch(
                        run -> run.out().matches("(?s).*into the fire.*knocks into a hazard 1.*felt burning: fire.*"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--seed 1", "--seed 2 --hz 25 --agents 12"})
    void aSplitRunHasTheHashOfAWholeOne(String options) {
        Path half = folder.resolve("half");
        vigil("run arena --seconds 30", options, "--save", half).succeeds();
        assertThat(vigil("run arena --seconds 30", options, "--load", half, "--events", folder.resolve("events"))
                        .hash())
                .isEqualTo(vigil("run arena", options).hash());
    }

    /** It must be the same on every JVM. It changes, on purpose, with the scene or with what a snapshot holds. */
    @Test
    void theHashIsTheGoldenOne() {
        assertThat(vigil("run arena").hash()).isEqualTo("995d041ed97a3704");
    }
}
