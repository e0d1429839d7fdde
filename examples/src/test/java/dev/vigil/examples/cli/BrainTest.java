package dev.vigil.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.vigil.agent.AiWorld;
import dev.vigil.examples.stage.Example;
import dev.vigil.examples.stage.TakesBrain;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrainTest {
    private static final Path BRAINS = Path.of(System.getProperty("vigil.root", ".."), "examples", "brains");

    @TempDir
    Path folder;

    private record Result(int status, String out, String err) {}

    private static Result vigil(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.execute(
                new PrintWriter(out),
                new PrintWriter(err),
                false,
                Stream.of(args).map(Object::toString).toArray(String[]::new));
        return new Result(status, out.toString(), err.toString());
    }

    private Path guardWith(String... edits) throws IOException {
        String text = Files.readString(BRAINS.resolve("guard.yaml"));
        for (int i = 0; i < edits.length; i += 2) {
            assertThat(text).contains(edits[i]);
            text = text.replace(edits[i], edits[i + 1]);
        }
        return Files.writeString(folder.resolve("edited.yaml"), text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"guard", "sentry", "stealth", "shooter", "arena"})
    void aFileGivesTheTraceAndTheHashOfItsJavaTwin(String name) {
        Example twin = Examples.named(name);
        TakesBrain<?> host = BrainFile.host(twin);
        Example loaded =
                new BrainFile(BRAINS.resolve(name + ".yaml"), null).into(host, new PrintWriter(new StringWriter()));
        assertThat(trace(loaded)).hasSizeGreaterThan(30).isEqualTo(trace(twin));
    }

    private static List<String> trace(Example example) {
        int agents = example.name().equals("arena") ? example.defaultAgents() : 3;
        AiWorld world = example.stage(example.map(agents), agents, 5).world();
        List<String> trace = new ArrayList<>();
        world.trace(record ->
                trace.add(record.time() + " " + record.actor() + " " + record.describe() + " " + record.cause()));
        for (int update = 0; update < 60 * 30; update++) {
            world.update(1.0 / 30);
        }
        trace.add("hash " + world.hash());
        return trace;
    }

    @Test
    void eachFileIsValidUnderItsExamplesSchemaAndNotWithATypo() throws IOException {
        for (TakesBrain<?> example : BrainFile.hosts().toList()) {
            Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                    .getSchema(example.registry().schema(), InputFormat.JSON);
            String file = Files.readString(BRAINS.resolve(example.name() + ".yaml"));
            assertThat(schema.validate(file, InputFormat.YAML))
                    .as(example.name())
                    .isEmpty();
            assertThat(schema.validate(file.replace("walk:", "wlak:"), InputFormat.YAML))
                    .isNotEmpty();
        }
    }

    @Test
    void theShootersFileTellsTheStoryOfItsJavaTwin() {
        Result loaded = vigil("run", "shooter", "--brain", BRAINS.resolve("shooter.yaml"));
        assertThat(loaded.out).contains("find cover", "flank");
        assertThat(loaded).isEqualTo(vigil("run", "shooter"));
    }

    @Test
    void anEditChangesTheRun() throws IOException {
        Result edited = vigil("run", "guard", "--brain", guardWith("walk: 2.5", "walk: 1"));
        assertThat(edited.status).isZero();
        assertThat(edited.out).contains("hash ").isNotEqualTo(vigil("run", "guard").out);
    }

    @Test
    void theExamplesFilesCheckCleanly() throws IOException {
        try (Stream<Path> files = Files.list(BRAINS)) {
            assertThat(vigil(Stream.concat(Stream.of("check"), files).toArray()))
                    .isEqualTo(new Result(0, "", ""));
        }
    }

    @Test
    void checkPrintsEveryErrorAndRunRefusesWithTheFirst() throws IOException {
        Path file = guardWith("loseRange", "loseRang", "goTo: wait", "goTo: wiat");
        Result checked = vigil("check", file);
        assertThat(checked.status).isOne();
        assertThat(checked.out.lines())
                .containsExactly(
                        file + ":9:16: 'sight' has no field 'loseRang'; did you mean 'loseRange'?",
                        file + ":36:31: there is no state 'wiat'; did you mean 'wait'?");
        Result run = vigil("run", "guard", "--brain", file);
        assertThat(run.status).isEqualTo(2);
        assertThat(run.err)
                .startsWith("vigil: " + file + ":9:16: ")
                .contains("1 more")
                .hasLineCount(1);
    }

    @Test
    void aWarningDoesNotFailTheCheck() throws IOException {
        Path file = guardWith("goTo: wait", "goTo: patrol");
        Result checked = vigil("check", file);
        assertThat(checked.status).isZero();
        assertThat(checked.out).startsWith(file + ":37:7: warning: nothing leads to this state");
    }

    @Test
    void includesStayInsideTheRoot() throws IOException {
        Files.writeString(folder.resolve("common.yaml"), "vigil: 1\nkeys: {clue: pont}");
        Path file = Files.writeString(
                Files.createDirectory(folder.resolve("ai")).resolve("a.yaml"), "vigil: 1\ninclude: ../common.yaml");
        assertThat(vigil("check", file).out).startsWith(file + ":2:10: ").contains("outside the root");
        assertThat(vigil("check", "--root", folder, file).out).startsWith(folder.resolve("common.yaml") + ":2:14: ");
    }

    @Test
    void whatCannotBeDoneIsRefusedWithItsCause() throws IOException {
        Path guard = BRAINS.resolve("guard.yaml");
        refused("takes no behavior file; these do: guard, sentry", "run", "boss", "--brain", guard);
        refused("no such file", "check", folder.resolve("none.yaml"));
        refused("this is a folder", "run", "guard", "--brain", folder);
        refused("there is no behavior", "run", "guard", "--brain", BRAINS.resolve("sentry.yaml"));
        Path legless = guardWith("  - {walk", "#");
        refused("Walk", "run", "guard", "--brain", legless);
        refused("name the same file", "run", "guard", "--brain", legless, "--save", legless);
        refused("nothing to run", "run", "guard", "--brain", Files.writeString(legless, "vigil: 1"));
    }

    private static void refused(String cause, Object... args) {
        Result result = vigil(args);
        assertThat(result.status).isEqualTo(2);
        assertThat(result.err).contains(cause).hasLineCount(1);
    }
}
