package dev.vigil.examples.stealth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vigil.agent.AiWorld;
import dev.vigil.examples.Maps;
import dev.vigil.movement.GridMap;
import dev.vigil.testkit.Allocation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StealthStoryTest {
    private static final String STATES = Beats.GUARD_STATES + "|kennel|trail|wander|flee|cower";
    private static final String DETECTIONS = "(sight|smell|team) gained|sight suspected|heard .*";

    private static void check(String name, Take take) {
        try {
            Beats.check(take);
        } catch (AssertionError failure) {
            throw new AssertionError(name + ": " + failure.getMessage(), failure);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 144})
    void theStoryAndItsDetectionTimesAreThoseOfSixtyHertz(int hz) {
        Take usual = Take.atHome(4, 1, 60);
        Take other = Take.atHome(4, 1, hz);
        Beats.check(usual);
        Beats.check(other);
        for (String who : List.of("guard 1", "guard 2", "dog 1", "civilian 1")) {
            assertThat(other.between(who, STATES, 0, 60)).as(who).isEqualTo(usual.between(who, STATES, 0, 60));
            assertThat(other.between(who, DETECTIONS, 0, 60)).as(who).isEqualTo(usual.between(who, DETECTIONS, 0, 60));
            List<Take.Moment> expected = usual.all(who, DETECTIONS);
            List<Take.Moment> actual = other.all(who, DETECTIONS);
            for (int i = 0; i < expected.size(); i++) {
                assertThat(actual.get(i).time())
                        .as("%s", actual.get(i))
                        .isCloseTo(expected.get(i).time(), within(Math.max(usual.dt, other.dt) + 1e-9));
            }
        }
    }

    @Test
    void itHappensWithAnySeed() {
        IntStream.range(-8, 16).forEach(seed -> check("seed " + seed, Take.atHome(4, seed, 20)));
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 12, 31, 200})
    void itHappensAmongExtras(int agents) {
        Beats.check(Take.atHome(agents, agents, 20));
    }

    @Test
    void itHappensInTheOpenAndOnTheSmallestMaps() {
        for (int seed = 0; seed < 8; seed++) {
            check("open, seed " + seed, new Take(Maps.open(64, 64), 4, seed, 20));
            check("wide, seed " + seed, new Take(Maps.open(15, 8), 4, seed, 20));
            check("tall, seed " + seed, new Take(Maps.open(8, 15), 4, seed, 20));
        }
    }

    @Test
    void itHappensOnEveryOutsideMap() throws IOException {
        for (Path file : Maps.outside()) {
            GridMap map = Maps.read(file);
            check(file + ", seed 1", new Take(map, 4, 1, 60));
            check(file + ", seed -5", new Take(map, 4, -5, 144));
            check(file + ", seed 77", new Take(map, 20, 77, 20));
        }
    }

    private static void runRounds(AiWorld world, int rounds) {
        for (int update = 0; update < rounds * Script.SECONDS * 60; update++) {
            world.update(1.0 / 60);
        }
    }

    @Test
    void aWarmUpdateAllocatesNothing() {
        StealthExample example = new StealthExample();
        AiWorld world = example.stage(example.map(4), 4, 1).world();
        Game game = world.system(Game.class);
        runRounds(world, 12);
        int[] blows = new int[1];
        assertThat(Allocation.bytes(() -> {
                    blows[0] = game.blows();
                    runRounds(world, 1);
                }))
                .isZero();
        assertThat(game.blows()).as("the story went on").isGreaterThan(blows[0]);
    }
}
