package dev.vigil.examples.cli;

import static dev.vigil.examples.Command.vigil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.RestoreReport;
import dev.vigil.examples.stage.Example;
import dev.vigil.examples.stage.TakesBrain;
import dev.vigil.movement.GridMap;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What {@code vigil run EXAMPLE --agents N --seconds S --save} wrote in 1.0.0 opens whole, and goes on.
 *
 * <p>The promise is for a game that has not changed, and the examples do change. So an example that takes a behavior
 * file runs the one that it had in 1.0.0, which builds what its Java did. Before you change the structure of any other
 * behavior, copy it into the tests and pass the copy to the restore. Never allow a note, or edit a stored file.
 */
class VersionOneRunsTest {
    private static final Path FOLDER =
            Path.of(System.getProperty("vigil.root", ".."), "examples/src/test/resources/dev/vigil/examples/version-1");
    private static final int HZ = 60;
    private static final int SEED = 1;

    @ParameterizedTest(name = "{0}, saved as {2}")
    @CsvSource(delimiter = '|', textBlock = """
            guard   | 2  | a chase begins          | guard 1  | patrol
            sentry  | 2  | a swing is under way    | sentry 1 | look around
            stealth | 4  | an alert is on its way  | guard 2  | attack
            shooter | 6  | soldiers run for cover  | blue 1   | find cover
            arena   | 7  | three attacks wind up   | brute 3  | use ability
            boss    | 5  | a change of phase waits | boss     | phase 2
            crowd   | 16 | some fight and some lie | red 5    | patrol
            """)
    void itOpensWholeAndGoesOn(String name, int agents, String moment, String actorName, String laterNode)
            throws IOException {
        Example example = asReleased(Examples.named(name));
        GridMap map = example.map(agents);
        AiWorld world = example.stage(map, agents, SEED).world();
        byte[] stored =
                SavedRun.read(FOLDER.resolve(name + ".snapshot"), Setup.of(name, agents, SEED, HZ, map)).snapshot;
        assertThat(ByteBuffer.wrap(stored).getInt(4)).as("format").isOne();

        RestoreReport report = world.restore(stored);

        assertThat(report.notes()).isEmpty();
        assertThat(RunFacts.of(world)).containsExactlyElementsOf(Files.readAllLines(FOLDER.resolve(name + ".txt")));

        byte[] savedAgain = world.save();
        AiActor actor = world.actors().stream()
                .filter(candidate -> candidate.name().equals(actorName))
                .findFirst()
                .orElseThrow();
        assertThat(actor.agent().isRunning(laterNode)).isFalse();
        assertThat(playOn(world, actor, laterNode))
                .as("%s gets to %s after %s", actorName, laterNode, moment)
                .isTrue();

        long future = world.hash();
        assertThat(world.restore(savedAgain).notes()).isEmpty();
        playOn(world, actor, laterNode);
        assertThat(world.hash()).as("the same future from today's format").isEqualTo(future);
    }

    @Test
    void theCommandLineLoadsOne() {
        Path save = FOLDER.resolve("guard.snapshot");
        Path brain = FOLDER.resolve("guard.yaml");
        assertThat(vigil("run guard --seconds 10 --load", save, "--brain", brain)
                        .succeeds()
                        .out())
                .contains("from 6.5 to 16.5 s", "-> patrol");
    }

    @Test
    void theCommandLineLoadsOneWhoseBehaviorHasChangedAndSaysSo() {
        var run = vigil("run guard --seconds 10 --load", FOLDER.resolve("guard.snapshot"));
        assertThat(run.status()).isZero();
        assertThat(run.err()).contains("warning: guard 1: 'guard' has changed since the save");
        assertThat(run.out()).contains("from 6.5 to 16.5 s", "-> chase", "-> patrol");
    }

    private static Example asReleased(Example example) {
        if (example instanceof TakesBrain<?> host) {
            return new BrainFile(FOLDER.resolve(example.name() + ".yaml"), null)
                    .into(host, new PrintWriter(Writer.nullWriter()));
        }
        return example;
    }

    /** Runs for 20 seconds, and returns whether the actor ran the node in that time. */
    private static boolean playOn(AiWorld world, AiActor actor, String node) {
        boolean ran = false;
        for (int update = 0; update < 20 * HZ; update++) {
            world.update(1.0 / HZ);
            ran |= actor.agent() != null && actor.agent().isRunning(node);
        }
        return ran;
    }
}
