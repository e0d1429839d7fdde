package dev.vigil.perception;

import static dev.vigil.perception.Stage.GUARDS;
import static dev.vigil.perception.Stage.HEROES;
import static dev.vigil.perception.Stage.move;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.space.SlotKnowledge;
import dev.vigil.agent.internal.spi.WorldInternals;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How memories are laid out, and which search serves them, must not show. */
class MemoryTablesTest {
    private final Random random = new Random(1);
    private final Stage stage = new Stage();

    @ParameterizedTest
    @ValueSource(ints = {5, 40})
    void whatWasHeardInAnyOrderIsGivenAndExpiresInOrderOfId(int count) {
        Memory memory = stage.give(Hearing.range(10).forgetAfter(1));
        List<AiActor> heroes = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            heroes.add(stage.add("hero " + i, HEROES, 1, 1));
        }
        List<AiActor> shuffled = new ArrayList<>(heroes);
        Collections.shuffle(shuffled, random);
        List<AiActor> expired = new ArrayList<>();
        stage.perception.listen(event -> {
            if (event.phase() == SensePhase.EXPIRED) {
                expired.add(event.target());
            }
        });

        shuffled.forEach(hero -> stage.perception.emit(Stage.STEP, hero));
        stage.until(2);
        shuffled.forEach(hero -> stage.perception.emit(Stage.STEP, hero));
        stage.step();

        List<AiActor> known = new ArrayList<>();
        memory.find(Recall.KNOWN, known);
        assertThat(known).isEqualTo(heroes);
        assertThat(expired).isEqualTo(heroes);
    }

    @Test
    void aRemovalReachesAllWhoKnowTheActorHoweverMuchWasLearnedSinceTheLastOne() {
        List<Memory> memories = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            memories.add(Memory.of(
                    stage.add("ear", GUARDS, i, 0).possess(Hearing.range(6).forgetAfter(1))));
        }
        List<AiActor> heroes = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            heroes.add(stage.add("hero " + i, HEROES, i / 2.0, 1));
        }
        long told = 0;
        while (heroes.size() > 1) {
            for (int updates = 1 + random.nextInt(20); updates > 0; updates--) {
                heroes.stream()
                        .filter(hero -> random.nextInt(5) == 0)
                        .forEach(hero -> stage.perception.emit(Stage.STEP, hero));
                stage.step().take();
            }
            AiActor leaving = heroes.remove(random.nextInt(heroes.size()));
            long knowers =
                    memories.stream().filter(memory -> memory.knows(leaving)).count();
            leaving.remove();
            assertThat(stage.step().take())
                    .filteredOn(event -> event.endsWith("REMOVED"))
                    .hasSize((int) knowers);
            told += knowers;
        }
        assertThat(told).isGreaterThan(100);
    }

    @Test
    void aFewObserversInALargeCastSeeWhatTheyDoInASmallOne() {
        List<String> small = watch(0);
        assertThat(small).hasSizeGreaterThan(50).isEqualTo(watch(200));
    }

    private static List<String> watch(int bystanders) {
        Stage scene = new Stage();
        Random dice = new Random(2);
        scene.give(Sight.zones(Zone.cone(6, 100), Zone.sphere(8).onlyKeeping())
                .eyeOffset(0.5, 0.2)
                .forgetAfter(0.5));
        for (int i = 0; i < bystanders; i++) {
            scene.add("bystander", GUARDS, i % 9, i % 7);
        }
        for (int update = 0; update < 400; update++) {
            scene.perception.setSilhouette(scene.player, update < 200 ? null : Silhouette.of(2, 0, 0));
            move(scene.player, 14 * dice.nextDouble() - 5, 14 * dice.nextDouble() - 7);
            scene.step();
        }
        return scene.take();
    }

    @Test
    void theAnswersBySlotStayTheSameWhileTheirVersionDoes() {
        stage.perception.sightAtThinkRate(true);
        Memory memory =
                stage.give(Sight.range(6).forgetAfter(2), Hearing.range(20).forgetAfter(1));
        memory.agent().thinkEvery(1);
        PoseTable poses = WorldInternals.of(stage.world).poses();
        SlotKnowledge knowledge = WorldInternals.of(stage.world).knowledge();
        int guard = poses.slotOf(stage.guard);
        int player = poses.slotOf(stage.player);
        Map<Integer, String> answers = new HashMap<>();
        int repeats = 0;
        for (int update = 0; update < 1000; update++) {
            move(stage.player, 12 * random.nextDouble(), 0);
            switch (random.nextInt(20)) {
                case 0, 1 -> stage.perception.emit(Stage.STEP, stage.player);
                case 2 -> memory.forget(stage.player);
                case 3 -> memory.setEnabled(Sight.SENSE, !memory.isEnabled(Sight.SENSE));
                default -> stage.step();
            }
            Vec at = new Vec();
            String answer = knowledge.isSureOf(guard, player) + " " + knowledge.locate(guard, player, at) + " " + at;
            int version = knowledge.version(guard, player);
            if (version != SlotKnowledge.UNVERSIONED && answers.putIfAbsent(version, answer) != null) {
                assertThat(answer).isEqualTo(answers.get(version));
                repeats++;
            }
        }
        assertThat(repeats).isGreaterThan(200);
    }

    @Test
    void equalSettingsAreSavedOnceWhetherOrNotTheyAreOneObject() {
        Supplier<Sight> zones = () ->
                Sight.zones(Zone.cone(9, 90).detectAfter(1), Zone.box(3, 2, 1)).seeingThrough(Concealment.COVER);
        Sight shared = zones.get();

        byte[] saved = saveWith(() -> shared);

        assertThat(saveWith(zones)).isEqualTo(saved);
        assertThat(saveWith(() -> shared.forgetAfter(1 + random.nextInt(1000))).length)
                .isGreaterThan(saved.length + 20 * 50);
    }

    private static byte[] saveWith(Supplier<Sight> sight) {
        Stage scene = new Stage();
        for (int i = 0; i < 20; i++) {
            ActorOf<AiActor> guard = scene.add("guard", GUARDS, 100, i);
            guard.possess(sight.get());
        }
        return scene.world.save();
    }
}
