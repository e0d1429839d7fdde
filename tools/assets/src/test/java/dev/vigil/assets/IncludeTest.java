package dev.vigil.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IncludeTest {
    private final Shelf shelf = new Shelf();

    @Test
    void aFileIncludedTwiceIsBuiltOnce() {
        shelf.put("lib/base.yaml", "vigil: 1\nbehaviors: {nap: {wait: 1}}")
                .put("lib/a.yaml", "vigil: 1\ninclude: ./base.yaml\nbehaviors: {a: nap}")
                .put("b/b.yaml", "vigil: 1\ninclude: ../lib/base.yaml\nbehaviors: {b: nap}");
        BehaviorFile<Object> file = shelf.load("include: [lib/a.yaml, b/b.yaml]\nrun: nap");
        assertThat(file.behavior()).isSameAs(file.get(Kinds.BEHAVIOR, "a")).isSameAs(file.get(Kinds.BEHAVIOR, "b"));
        assertThatThrownBy(() -> file.get(Kinds.BEHAVIOR, "nep")).hasMessageContaining("did you mean 'nap'?");
    }

    @Test
    void aFileDoesNotSeeTheNamesOfOneThatIncludesIt() {
        shelf.put("lib.yaml", "vigil: 1\nbehaviors: {forget: {clear: clue}}");
        assertThat(shelf.problems("include: lib.yaml\nkeys: {clue: point}"))
                .singleElement()
                .asString()
                .startsWith("lib.yaml:2:29: there is no key");
    }

    @Test
    void aNameIsDefinedOnce() {
        shelf.put("lib.yaml", "vigil: 1\nkeys: {clue: point}");
        assertThat(shelf.problems("include: lib.yaml\nkeys: {clue: point}"))
                .containsExactly("main.yaml:3:8: 'clue' is already defined, at lib.yaml:2:8");
    }

    @Test
    void aCycleIsNamed() {
        shelf.put("a.yaml", "vigil: 1\ninclude: b.yaml").put("b.yaml", "vigil: 1\ninclude: a.yaml");
        assertThat(shelf.problems("include: a.yaml"))
                .containsExactly("b.yaml:2:10: these files include one another: a.yaml -> b.yaml -> a.yaml");
    }

    @Test
    void aMissingFileIsReportedWhereItIsNamed() {
        assertThat(shelf.problems("include: none.yaml"))
                .containsExactly("main.yaml:2:10: cannot read 'none.yaml': no such file");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x.yaml", "a/../../x.yaml", "/x.yaml", "..\\x.yaml", "C:x.yaml", "."})
    void aPathThatCouldLeaveTheRootNeverReachesTheResolver(String path) {
        shelf.put(Shelf.MAIN, "vigil: 1\ninclude: '" + path + "'");
        List<String> opened = new ArrayList<>();
        BehaviorLoader<Object> loader = new BehaviorLoader<>(shelf.registry, asked -> {
            opened.add(asked);
            return shelf.open(asked);
        });
        assertThat(loader.check(Shelf.MAIN)).extracting(Problem::line).containsExactly(2);
        assertThat(loader.check(path)).hasSize(1);
        assertThat(opened).containsExactly(Shelf.MAIN);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSymbolicLinkIsFollowedOnlyInsideTheRoot(@TempDir Path folder) throws IOException {
        Path root = Files.createDirectory(folder.resolve("brains"));
        Files.createSymbolicLink(
                root.resolve("out.yaml"), Files.writeString(folder.resolve("outside.yaml"), "vigil: 1"));
        Files.createSymbolicLink(root.resolve("in.yaml"), Files.writeString(root.resolve("inside.yaml"), "vigil: 1"));
        Files.createSymbolicLink(root.resolve("up"), folder);
        BehaviorLoader<Object> loader = new BehaviorLoader<>(
                shelf.registry, Resolver.folder(Files.createSymbolicLink(folder.resolve("link"), root)));
        assertThat(loader.check("in.yaml")).isEmpty();
        assertThat(loader.check("out.yaml")).singleElement().asString().contains("outside the root");
        assertThat(loader.check("up/outside.yaml")).singleElement().asString().contains("outside the root");
        assertThat(loader.check("up/brains")).singleElement().asString().contains("not a regular file");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void soItIsOnTheClassPath(@TempDir Path folder) throws IOException {
        Path deep = Files.createDirectories(folder.resolve("my brains/deep"));
        Files.writeString(deep.resolveSibling("keys.yaml"), "vigil: 1");
        Files.writeString(deep.resolve("in.yaml"), "vigil: 1\ninclude: ../keys.yaml");
        Files.createSymbolicLink(
                deep.resolve("out.yaml"), Files.writeString(folder.resolve("outside.yaml"), "vigil: 1"));
        Files.createSymbolicLink(deep.resolve("up"), folder);
        try (URLClassLoader classes =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
            BehaviorLoader<Object> loader =
                    new BehaviorLoader<>(shelf.registry, Resolver.classPath(classes, "my brains"));
            assertThat(loader.check("deep/in.yaml")).isEmpty();
            assertThat(loader.check("deep/out.yaml")).singleElement().asString().contains("outside the root");
            assertThat(loader.check("deep/up/outside.yaml"))
                    .singleElement()
                    .asString()
                    .contains("outside the root");
            assertThat(loader.check("deep")).singleElement().asString().contains("not a regular file");
        }
    }

    @Test
    void aJarOnTheClassPathIsRead(@TempDir Path folder) throws IOException {
        Path jar = folder.resolve("game.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            zip.putNextEntry(new ZipEntry("brains/a.yaml"));
            zip.write("vigil: 1\ninclude: b.yaml".getBytes(StandardCharsets.UTF_8));
        }
        try (URLClassLoader classes = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            assertThat(new BehaviorLoader<>(shelf.registry, Resolver.classPath(classes, "brains")).check("a.yaml"))
                    .singleElement()
                    .hasToString("a.yaml:2:10: cannot read 'b.yaml': no such file");
        }
    }
}
