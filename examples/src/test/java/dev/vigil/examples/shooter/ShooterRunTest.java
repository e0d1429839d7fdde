package dev.vigil.examples.shooter;

import static dev.vigil.examples.Command.vigil;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.examples.Command;
import dev.vigil.examples.Maps;
import dev.vigil.examples.stage.Ground;
import dev.vigil.movement.GridNavigator;
import dev.vigil.testkit.Allocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShooterRunTest {
    @TempDir
    static Path folder;

    private static final List<JsonNode> EVENTS = new ArrayList<>();
    private static Command run;

    @BeforeAll
    static void play() throws IOException {
        run = vigil("run shooter --events", folder.resolve("events")).succeeds();
        ObjectMapper json = new ObjectMapper();
        for (String line : Files.readAllLines(folder.resolve("events"))) {
            EVENTS.add(json.readTree(line));
        }
    }

    private static List<JsonNode> events(String type) {
        return EVENTS.stream()
                .filter(line -> line.get("type").asText().equals(type))
                .toList();
    }

    /** It must be the same on every JVM. It changes, on purpose, with the scene or with what a snapshot holds. */
    @Test
    void theHashIsTheGoldenOne() {
        assertThat(vigil("run shooter").hash()).isEqualTo(run.hash()).isEqualTo("e4a3ba7d1a79a060");
    }

    @Test
    void theStoryHasTheScoresOfEachChangeOfMindAndTheOutcome() {
        assertThat(run.lines())
                .filteredOn(line -> line.contains(" -> "))
                .hasSameSizeAs(events("choice"))
                .allMatch(line -> line.matches(".* -> .+  [\\d.]+ = \\w.*"));
        assertThat(run.out())
                .containsPattern("-> attack\\(\\w+ \\d\\) +\\S+ = in sight 1 \\* near \\S+ \\* ammo \\S+ \\* health ")
                .containsPattern("-> reload +\\S+ = ammo low \\S+ \\* safe 1; over ")
                .containsPattern("-> find cover +\\S+ = under fire 1 \\* cover nearby ")
                .containsPattern("-> retreat +2 = weight 2 \\* health critical 1 \\* no cover 1")
                .contains("vetoed by 'in sight'", "reload succeeded", "is down", " holds the field");
    }

    @Test
    void theEventsHaveTheCommonLines() {
        assertThat(EVENTS.get(0).get("example").asText()).isEqualTo("shooter");
        assertThat(EVENTS.get(EVENTS.size() - 1).get("hash").asText()).isEqualTo(run.hash());
        assertThat(EVENTS.stream().map(line -> line.get("t").asDouble())).isSorted();
        assertThat(events("actor"))
                .allMatch(actor -> actor.at("/sight/range").asDouble() == Soldier.EYES.range())
                .extracting(actor -> actor.get("faction").asText())
                .containsExactly("red", "blue", "red", "blue", "red", "blue");
        assertThat(events("sense"))
                .extracting(line ->
                        line.get("sense").asText() + " " + line.get("phase").asText())
                .contains("sight gained", "sight lost", "hearing gained", "damage gained");
        Map<JsonNode, Long> updates = new HashMap<>();
        events("actor").forEach(actor -> updates.put(actor.get("id"), 3600L));
        events("casualty")
                .forEach(line ->
                        updates.put(line.get("id"), Math.round(line.get("t").asDouble() * 60)));
        events("pose").forEach(pose -> updates.merge(pose.get("id"), -1L, Long::sum));
        assertThat(updates.values()).as("poses that are missing").containsOnly(0L);
    }

    @Test
    void eachChoiceAndCasualtyHasItsStateLine() {
        List<String> expected = new ArrayList<>();
        for (JsonNode choice : events("choice")) {
            for (JsonNode score : choice.get("scores")) {
                if (score.get("chosen").asBoolean()) {
                    assertThat(score.get("score").asDouble()).isPositive();
                    assertThat(score.get("target").isInt())
                            .isEqualTo(score.at("/factors/in sight").asInt() == 1);
                    expected.add(choice.get("t") + " " + choice.get("id") + " [" + score.get("action") + "]");
                }
            }
        }
        events("casualty").forEach(line -> expected.add(line.get("t") + " " + line.get("id") + " [\"released\"]"));
        assertThat(events("state"))
                .allMatch(line -> !line.get("cause").asText().isEmpty())
                .extracting(line -> line.get("t") + " " + line.get("id") + " " + line.get("path"))
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void theShotsAddUpToTheCasualties() {
        Map<JsonNode, Double> health = new HashMap<>();
        for (JsonNode shot : events("shot")) {
            double before = health.getOrDefault(shot.get("victim"), 100.0);
            double after = Math.max(0, before - (shot.get("hit").asBoolean() ? Shoot.DAMAGE : 0));
            assertThat(shot.get("health").asDouble()).isEqualTo(after);
            health.put(shot.get("victim"), after);
        }
        assertThat(events("casualty"))
                .hasSizeGreaterThanOrEqualTo(3)
                .allMatch(line -> line.get("fled").asBoolean() == (health.get(line.get("id")) > 0));
    }

    @ParameterizedTest
    @CsvSource({"--seed 1, 30, 30", "--seed 2 --hz 37 --agents 4, 12.3, 47.7"})
    void aSavedRunGoesOnAsIfUnbroken(String options, String first, String second) {
        Path save = folder.resolve("save");
        vigil("run shooter", options, "--seconds", first, "--save", save).succeeds();
        assertThat(vigil("run shooter", options, "--seconds", second, "--load", save)
                        .hash())
                .isEqualTo(vigil("run shooter", options).hash());
    }

    @Test
    void aFightCanBeCarriedIntoANewWorldAtAnyMoment() {
        AiWorld unbroken = Fields.fight(6, 3);
        AiWorld carried = Fields.fight(6, 3);
        for (int update = 1; update <= 40 * 20; update++) {
            unbroken.update(0.05);
            carried.update(0.05);
            if (update % 7 == 0) {
                byte[] snapshot = carried.save();
                carried = Fields.fight(6, 3);
                assertThat(carried.restore(snapshot).isExact()).isTrue();
                assertThat(carried.hash()).as("update %d", update).isEqualTo(unbroken.hash());
            }
        }
        assertThat(carried.actors()).hasSizeLessThan(6);
    }

    @Test
    void oneWhoIsBadlyHurtInTheOpenRunsAndLeavesTheField() {
        AiWorld world = ShooterExample.world(new GridNavigator(Maps.open(60, 20), Space.XY), 1);
        AiActor hurt = Soldier.spawn(world, Soldier::train, "hurt", Deployment.RED, new Vec(30, 10), new Vec(20, 10));
        AiActor enemy =
                Soldier.spawn(world, Soldier::train, "enemy", Deployment.BLUE, new Vec(20, 10), new Vec(30, 10));
        hurt.agent().board().set(Soldier.HEALTH, 20);
        enemy.agent().pause();
        List<String> ends = new ArrayList<>();
        world.trace(record -> {
            if (record instanceof Casualty) {
                ends.add(record.describe());
                assertThat(hurt.distanceTo(enemy)).isGreaterThan(23.9);
            }
        });
        for (int update = 0; update < 10 * 20; update++) {
            world.update(0.05);
        }
        assertThat(ends).containsExactly("has fled");
        assertThat(world.actors()).containsExactly(enemy);
    }

    @Test
    void aMapWithNoRoomIsRefused() throws IOException {
        Path map = Maps.write(Maps.open(6, 6), folder.resolve("closet.map"));
        vigil("run shooter --map", map).isRefused("closet.map", "no room", "needs 40", "has 36");
    }

    @Test
    void itsOwnMapHasRoomForTheLargestCast() {
        assertThat(new Ground(new ShooterExample().map(100_000)).size()).isGreaterThan(4 * 100_000);
    }

    @Test
    void aLoneSoldierHasNobodyToFight() {
        assertThat(vigil("run shooter --agents 1 --hz 1").succeeds().out()).contains("nobody to fight");
    }

    /** Heals whoever is about to fall or get away, so that the fight never ends. Counts the updates of each action. */
    private static void fightOn(AiWorld world, int seconds, String[] actions, int[] updates) {
        List<AiActor> soldiers = world.actors();
        for (int update = 0; update < seconds * 20; update++) {
            world.update(0.05);
            for (int i = 0; i < soldiers.size(); i++) {
                Agent<?> soldier = soldiers.get(i).agent();
                double health = soldier.board().get(Soldier.HEALTH);
                soldier.board().set(Soldier.HEALTH, update % 40 == 0 && health < 35 ? 100 : Math.max(health, 34));
                for (int action = 0; action < actions.length; action++) {
                    updates[action] +=
                            SoldierAi.BRAIN.bestAction(soldier).name().equals(actions[action]) ? 1 : 0;
                }
            }
        }
    }

    @Test
    void aWarmUpdateAllocatesNothing() {
        AiWorld world = Fields.fight(6, 1);
        String[] actions = {"attack", "reload", "find cover", "retreat", "flank"};
        fightOn(world, 600, actions, new int[actions.length]);
        int[] updates = new int[actions.length];
        assertThat(Allocation.bytes(() -> fightOn(world, 60, actions, updates))).isZero();
        assertThat(updates).doesNotContain(0);
        assertThat(world.actors()).hasSize(6);
    }
}
