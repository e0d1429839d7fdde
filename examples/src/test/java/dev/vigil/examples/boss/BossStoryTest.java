package dev.vigil.examples.boss;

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
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The boss from outside: the command line and its events. */
class BossStoryTest {
    private static final long BOSS = 1;

    @TempDir
    Path folder;

    private FightLog run(Object... options) throws IOException {
        Path file = folder.resolve("events");
        vigil(Stream.concat(Stream.of("run boss --events", file), Stream.of(options))
                        .toArray())
                .succeeds();
        FightLog log = new FightLog(file);
        log.checkRules(Map.of("melee", 3));
        checkPhases(log);
        assertThat(log.where("hit", "ability", "flurry"))
                .anyMatch(
                        hit -> log.where("hit", "ability", "flurry").stream()
                                        .filter(other -> Math.abs(time(other) - time(hit)) < 0.5)
                                        .count()
                                == 3,
                        "three hits of one flurry");
        return log;
    }

    @ParameterizedTest
    @CsvSource({"1, 60", "2, 15", "3, 30", "4, 144", "-5, 20"})
    void theBossAndItsMinionsShareThePool(long seed, int hz) throws IOException {
        FightLog log = run("--seed", seed, "--hz", hz);
        Set<Long> swinging = new HashSet<>();
        boolean together = false;
        for (JsonNode token : log.where("token")) {
            assertThat(token.get("cost").asInt()).isEqualTo(id(token) == BOSS ? 2 : 1);
            if (is(token, "phase", "committed")) {
                swinging.add(id(token));
            } else {
                swinging.remove(id(token));
            }
            together |= swinging.size() == 2 && swinging.contains(BOSS);
        }
        assertThat(together).isTrue();
        assertThat(log.named("minion"))
                .hasSize(4)
                .allMatch(minion ->
                        !log.where("token", "id", minion, "phase", "committed").isEmpty());
        assertThat(log.shareOfWaitInBand(log.named("minion"), 2.2, 6.5)).isGreaterThan(0.9);
    }

    private static void checkPhases(FightLog log) {
        Map<String, Set<String>> abilities = new LinkedHashMap<>();
        String phase = "";
        double endedAt = -1;
        boolean swinging = false;
        boolean wounded = false;
        int waits = 0;
        double dt = 1.0 / log.lines.get(0).get("hz").asInt();
        for (JsonNode line : log.lines) {
            if (is(line, "type", "hit") && is(line, "victim", BOSS)) {
                wounded = swinging;
            } else if (is(line, "type", "ability") && id(line) == BOSS) {
                abilities.get(phase).add(line.get("ability").asText());
                swinging = is(line, "phase", "started");
                endedAt = time(line);
                assertThat(swinging
                                || line.get("cause").asText().startsWith("it ran to its end")
                                || is(line, "cause", "it died"))
                        .as("%s", line)
                        .isTrue();
            } else if (is(line, "type", "state") && id(line) == BOSS) {
                assertThat(swinging).as("%s", line).isFalse();
                String next = line.get("path").get(0).asText();
                waits += next.startsWith("phase") && !next.equals(phase) && wounded && time(line) - endedAt < 1.5 * dt
                        ? 1
                        : 0;
                phase = next;
                abilities.putIfAbsent(phase, new HashSet<>());
            }
        }
        assertThat(abilities.keySet()).startsWith("phase 1", "phase 2", "phase 3");
        assertThat(abilities.get("phase 1")).isNotEmpty().isSubsetOf("cleave", "lunge");
        assertThat(abilities.get("phase 2")).contains("roar", "slam").isSubsetOf("roar", "slam", "backhand");
        assertThat(abilities.get("phase 3")).contains("flurry").isSubsetOf("flurry", "gore");
        assertThat(waits).as("changes of phase that waited for a swing").isPositive();
    }

    @Test
    void theStoryHappensOnOtherMaps() throws IOException {
        for (Path map : Maps.outside()) {
            run("--hz 15 --map", map);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 12, 30})
    void theStoryHappensWithOtherCasts(int agents) throws IOException {
        assertThat(run("--hz 15 --agents", agents).where("actor")).hasSize(agents + 1);
    }

    @Test
    void aMapWithNoRoomIsRefused() throws IOException {
        vigil("run boss --map", Maps.write(Maps.open(5, 5), folder.resolve("closet.map")))
                .isRefused("closet.map", "no room for a fight");
    }

    @Test
    void theStoryGivesTheTracesReasons() {
        assertThat(vigil("run boss").succeeds().out())
                .contains("waits for the", "went to phase 2", "went to phase 3", "A multi-hit attack")
                .contains("boss was granted 2 melee tokens", "chose flurry: flurry: scores 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--seed 1", "--seed 2 --hz 25 --agents 9"})
    void aSplitRunHasTheHashOfAWholeOne(String options) {
        Path half = folder.resolve("half");
        vigil("run boss --seconds 30", options, "--save", half).succeeds();
        assertThat(vigil("run boss --seconds 30", options, "--load", half).hash())
                .isEqualTo(vigil("run boss", options).hash());
    }

    /** It must be the same on every JVM. It changes, on purpose, with the scene or with what a snapshot holds. */
    @Test
    void theHashIsTheGoldenOne() {
        assertThat(vigil("run boss").hash()).isEqualTo("f08d0eb74940e20a");
    }
}
