package dev.vigil.bt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.testkit.Sweep;
import dev.vigil.testkit.TestWorld;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class RandomTreesTest {
    /** For a longer search, pass {@code -Dvigil.effort=20}. */
    private static final int EFFORT = Integer.getInteger("vigil.effort", 1);

    private static final int UPDATES = 40;

    @Test
    void theLibraryMakesTheSameCallsAsThePlainInterpreter() {
        Map<String, Integer> tally = new TreeMap<>();
        List<String> differences = new ArrayList<>();
        for (int seed = 0; seed < 10_000 * EFFORT; seed++) {
            String difference = compare(seed, tally);
            if (difference != null) {
                differences.add(difference);
            }
        }
        differences.sort(Comparator.comparingInt(String::length));
        assertThat(differences.size())
                .as(() -> "trees that differ, the shortest being "
                        + differences.subList(0, Math.min(4, differences.size())))
                .isZero();
        assertThat(tally.get("lower-priority abort")).isGreaterThan(5000);
        assertThat(tally.get("self abort")).isGreaterThan(5000);
        assertThat(tally)
                .hasSize(19)
                .allSatisfy((rule, count) -> assertThat(count).as(rule).isGreaterThan(50));
    }

    private static @Nullable String compare(int seed, Map<String, Integer> tally) {
        SplittableRandom random = new SplittableRandom(seed);
        Shape shape = Shape.random(random, false);
        Reference reference = new Reference(shape, tally);
        Stage stage = new Stage(shape, false);
        StringBuilder story = new StringBuilder();
        int calm = 2 + random.nextInt(6);
        for (int update = 1; update <= UPDATES; update++) {
            story.append("\n").append(update).append(':');
            play(
                    random,
                    calm,
                    flag -> {
                        stage.flip(flag);
                        reference.flags[flag] ^= true;
                        story.append(" flag" + flag + "=" + reference.flags[flag]);
                    },
                    option -> {
                        stage.pick(option);
                        reference.pick = option;
                        story.append(" pick=" + option);
                    });
            int seconds = random.nextInt(10) == 0 ? 3 : 1;
            stage.test.dt(seconds).step();
            reference.update(seconds);
            List<String> calls = stage.test.calls().take();
            story.append(seconds == 1 ? " " : " (long) ").append(reference.calls);
            if (!calls.equals(reference.calls)) {
                return "\nseed " + seed + shape + story + "\nbut the library: " + calls;
            }
            reference.calls.clear();
        }
        return null;
    }

    /** What the game does between two updates: often nothing, so that the agent gets to sleep. */
    private static void play(SplittableRandom random, int calm, IntConsumer flip, IntConsumer pick) {
        for (int write = 0; write < 3; write++) {
            if (random.nextInt(calm) == 0) {
                flip.accept(random.nextInt(Shape.FLAGS));
            }
        }
        if (random.nextInt(2 * calm) == 0) {
            pick.accept(random.nextInt(5) / 2);
        }
    }

    private static TestWorld scenario(int seed) {
        Stage stage = new Stage(Shape.random(new SplittableRandom(seed), true), true);
        return stage.test.beforeEach(update -> {
            if (stage.agent.isActive()) {
                play(new SplittableRandom(seed * 1000L + update), 3, stage::flip, stage::pick);
            }
        });
    }

    private static void forSeeds(int count, IntConsumer check) {
        for (int seed = 0; seed < count * EFFORT; seed++) {
            try {
                check.accept(seed);
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError(
                        "seed " + seed + Shape.random(new SplittableRandom(seed), true) + "\n" + failure, failure);
            }
        }
    }

    @Test
    void entersAndExitsPairHoweverATreeIsInterrupted() {
        forSeeds(60, seed -> new Sweep(10, () -> scenario(seed)).interruptions());
    }

    @Test
    void aRestoredTreeGoesOnAsTheOriginalDid() {
        forSeeds(120, seed -> new Sweep(12, () -> scenario(seed)).restores());
    }

    @Test
    void tracingAndExplainingChangeNothing() {
        forSeeds(300, seed -> {
            TestWorld plain = scenario(seed);
            TestWorld watched = scenario(seed);
            watched.trace();
            for (int update = 0; update < 20; update++) {
                assertThat(watched.world().agents().get(0).explain()).doesNotContain("threw");
                assertThat(watched.step().calls().take())
                        .isEqualTo(plain.step().calls().take());
                assertThat(watched.world().hash()).isEqualTo(plain.world().hash());
            }
        });
    }
}
