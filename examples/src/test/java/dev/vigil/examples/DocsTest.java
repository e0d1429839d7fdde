package dev.vigil.examples;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the manual true: its code is code that is compiled, and its links lead somewhere. */
class DocsTest {
    private static final Path ROOT = Path.of(System.getProperty("vigil.root", ".."));
    private static final Pattern JAVA_BLOCK = Pattern.compile("(?ms)^\\h*```java\\h*$(.*?)^\\h*```");
    private static final Pattern FENCED = Pattern.compile("(?ms)^\\h*```.*?^\\h*```");
    private static final Pattern INLINE_CODE = Pattern.compile("`[^`\\n]*`");
    private static final Pattern LINK = Pattern.compile("(?m)(?:]\\(|^\\[[^]]+]:\\h+)([^)\\s]+)");

    @Test
    void everyJavaBlockIsAnExcerptOfAJavaFile() throws IOException {
        List<String> sources =
                javaFiles().stream().map(file -> bare(read(file))).toList();
        List<String> found = new ArrayList<>();
        List<String> strays = new ArrayList<>();
        for (Path page : pages()) {
            for (String block : all(JAVA_BLOCK, read(page))) {
                String excerpt = bare(block);
                (sources.stream().anyMatch(source -> source.contains(excerpt)) ? found : strays)
                        .add(ROOT.relativize(page) + ":" + block);
            }
        }
        assertThat(strays).isEmpty();
        assertThat(found).isNotEmpty();
    }

    @Test
    void everyRelativeLinkResolves() throws IOException {
        for (Path page : pages()) {
            assertThat(brokenLinks(page, read(page))).as("%s", page).isEmpty();
        }
    }

    @Test
    void aLinkToAMissingFileOrHeadingIsFound() {
        String text = "[a](grid.md#maps) [b](grid.md#moats) [c](moats.md) [d](https://example.org) `x[0](y)`";
        assertThat(brokenLinks(ROOT.resolve("docs/page.md"), text)).containsExactly("grid.md#moats", "moats.md");
    }

    @Test
    void theGuardTakesAtMostThirtyLines() {
        String source = read(ROOT.resolve("examples/src/main/java/dev/vigil/examples/guard/GuardAi.java"));
        assertThat(bare(source.replaceAll("(?s)/\\*.*?\\*/", ""))
                        .lines()
                        .filter(line -> !line.isEmpty() && !line.matches("(package |import |//).*")))
                .anyMatch(line -> line.contains("StateTree"))
                .anyMatch(line -> line.contains("AiWorld.builder"))
                .anyMatch(line -> line.contains(".possess("))
                .hasSizeLessThanOrEqualTo(30);
    }

    private static List<String> brokenLinks(Path page, String text) {
        String prose = INLINE_CODE.matcher(FENCED.matcher(text).replaceAll("")).replaceAll("");
        return all(LINK, prose).stream()
                .filter(link -> !resolves(page, URI.create(link)))
                .toList();
    }

    private static boolean resolves(Path page, URI link) {
        if (link.isAbsolute()) {
            return true;
        }
        Path target = link.getPath().isEmpty() ? page : page.resolveSibling(link.getPath());
        boolean namesHeading = link.getFragment() != null && target.toString().endsWith(".md");
        return Files.exists(target) && (!namesHeading || anchors(target).contains(link.getFragment()));
    }

    private static List<String> anchors(Path page) {
        return all(Pattern.compile("(?m)^#+ (.*)$"), read(page)).stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static List<String> all(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(found -> found.group(1)).toList();
    }

    /** Without indentation and blank lines, and with a line break at each end so that only whole lines match. */
    private static String bare(String code) {
        return code.lines().map(String::strip).filter(line -> !line.isEmpty()).collect(joining("\n", "\n", "\n"));
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(ROOT.resolve("README.md")).filter(Files::exists), docs)
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList();
        }
    }

    private static List<Path> javaFiles() throws IOException {
        try (Stream<Path> files = Files.walk(ROOT)) {
            return files.filter(file -> ROOT.relativize(file)
                            .toString()
                            .replace('\\', '/')
                            .matches(".*/src/(main|test)/java/.*\\.java"))
                    .toList();
        }
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}
