package dev.vigil.assets;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Passes each limit in a JVM of its own, which has a heap of 64 MB and a stack of 512 KB. */
final class LimitsTest {
    @Test
    void eachLimitIsRefusedInASmallHeap(@TempDir Path folder) throws IOException, InterruptedException {
        Path log = folder.resolve("log");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process child = new ProcessBuilder(
                        java,
                        "-Xmx64m",
                        "-Xss512k",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        LimitsTest.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(child.waitFor(5, TimeUnit.MINUTES)).isTrue();
            assertThat(child.exitValue()).as(Files.readString(log)).isZero();
        } finally {
            child.destroyForcibly();
        }
    }

    public static void main(String[] args) {
        Shelf shelf = new Shelf();
        refused(
                "256 KB",
                new BehaviorLoader<>(shelf.registry, path -> new Endless())
                        .check("endless.yaml").stream().map(Problem::toString).toList());
        refused("100 levels", shelf.problems("run: " + "[".repeat(200_000)));
        refused("100 levels", shelf.problems("run: " + "{invert: ".repeat(20_000)));
        refused("100 levels", shelf.problems("conditions: {a: " + "(".repeat(900) + "}"));
        refused("100 levels", shelf.problems("behaviors:\n" + lines(5_000, i -> " b" + i + ": b" + (i + 1))));
        refused(
                "100 levels",
                shelf.problems(
                        "behaviors:\n b0: idle\n" + lines(5_000, i -> " b" + (i + 1) + ": {invert: b" + i + "}")));
        refused("100 levels", shelf.problems("conditions:\n" + lines(5_000, i -> " c" + i + ": not c" + (i + 1))));
        refused("100 aliases", shelf.problems("run: [&a idle" + ", *a".repeat(101) + "]"));
        refused(
                "50000 values",
                shelf.problems("behaviors:\n b0: &b0 idle\n"
                        + lines(45, i -> " b%d: &b%<d [*b%d, *b%<d]".formatted(i + 1, i))));
        refused(
                "50000 values",
                shelf.problems("behaviors:\n b0: idle\n" + lines(45, i -> " b%d: [b%d, b%<d]".formatted(i + 1, i))));
        refused(
                "50000 values",
                shelf.problems("conditions:\n c0: chance 1\n"
                        + lines(45, i -> " c%d: c%d or c%<d".formatted(i + 1, i))));
        refused("50000 values", shelf.problems("run: [" + "a,".repeat(100_000) + "]"));
        refused("10000 nodes", shelf.problems("run: [" + "idle,".repeat(12_000) + "]"));
        refused("1000 characters", shelf.problems("run: " + "a".repeat(200_000)));
        refused("100 problems", shelf.problems("run: [" + "a,".repeat(20_000) + "]"));
        refused("1000 keys", shelf.problems("keys:\n" + lines(15_000, i -> " k" + i + ": bool")));
        String transitions = lines(3_000, i -> "  - {after: " + (3_000 - i) + ", then: fail}");
        refused("256 transitions", shelf.problems("run:\n stateTree: t\n transitions:\n" + transitions));
        IntStream.range(0, 70).forEach(i -> shelf.put(i + ".yaml", "vigil: 1\ninclude: " + (i + 1) + ".yaml"));
        refused("64 files", shelf.problems("include: 0.yaml"));
        byte[] large = ("vigil: 1\n#" + "x".repeat(250_000)).getBytes(StandardCharsets.UTF_8);
        shelf.files.replaceAll((path, bytes) -> large);
        refused("64 files", shelf.problems("include:\n" + lines(70, i -> "- " + i + ".yaml")));
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n"));
    }

    private static void refused(String limit, List<String> problems) {
        assertThat(problems).anyMatch(problem -> problem.matches("\\S+:\\d+:\\d+: .*" + limit + ".*"), limit);
    }

    private static final class Endless extends InputStream {
        @Override
        public int read() {
            return '#';
        }

        @Override
        public int read(byte[] buffer, int offset, int length) {
            Arrays.fill(buffer, offset, offset + length, (byte) '#');
            return length;
        }
    }
}
