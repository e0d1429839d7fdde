package dev.vigil.examples.trust;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.AiWorld;
import dev.vigil.examples.cli.Registered;
import dev.vigil.examples.stage.Example;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An example's behaviors are constants, or come from one loaded file, so all of its worlds share them. */
@Tag(Runs.SMALL_HEAP)
class ThreadsTest {
    private static final int WORLDS = Runs.THOROUGH ? 8 : 2;
    private static final int SECONDS = Runs.THOROUGH ? 60 : 4;

    static Stream<Named<Example>> examples() {
        Stream<Named<Example>> fromFiles = Brains.examples()
                .map(host -> Named.of(host.getName() + ".yaml", Brains.edited(host.getPayload(), text -> text)));
        return Stream.concat(Registered.examples(), Runs.THOROUGH ? fromFiles : Stream.empty());
    }

    @ParameterizedTest
    @MethodSource("examples")
    void worldsOnThreadsOfTheirOwnGiveTheHashesThatTheyGiveAlone(Example example) throws Exception {
        List<Callable<List<Long>>> runs = IntStream.range(0, WORLDS)
                .mapToObj(number -> prepare(example, number))
                .toList();
        List<List<Long>> together = new ArrayList<>();
        ExecutorService threads = Executors.newFixedThreadPool(WORLDS);
        try {
            for (Future<List<Long>> run : threads.invokeAll(runs)) {
                together.add(run.get());
            }
        } finally {
            threads.shutdownNow();
        }

        for (int number = 0; number < WORLDS; number++) {
            assertThat(together.get(number))
                    .as("world %d", number)
                    .isEqualTo(prepare(example, number).call());
        }
        assertThat(together).doesNotHaveDuplicates();
    }

    /** A first step of a length of its own sends each world another way. */
    private static Callable<List<Long>> prepare(Example example, int number) {
        AiWorld world = Runs.shared(example, number);
        return () -> {
            world.update(0.37 * number);
            return run(world);
        };
    }

    /** Each second's hash. Explanations and restores reach into the shared behaviors too. */
    private static List<Long> run(AiWorld world) {
        List<Long> hashes = new ArrayList<>();
        for (int second = 1; second <= SECONDS; second++) {
            hashes.add(Runs.step(world, Runs.HZ));
            if (second % 4 == 0) {
                Runs.lookAt(world);
                world.restore(world.save());
            }
        }
        return hashes;
    }
}
