package dev.vigil.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.play.game.Brawl;
import dev.vigil.play.game.Heist;
import dev.vigil.play.game.Sitting;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
    private final StringWriter err = new StringWriter();
    private final List<Sitting> opened = new ArrayList<>();

    private int play(String... args) {
        return Main.execute(new PrintWriter(new StringWriter()), new PrintWriter(err), opened::add, args);
    }

    @Test
    void eachNameOpensItsGame() {
        assertThat(play("stealth")).isZero();
        assertThat(play("Arena", "--seed", "7")).isZero();
        assertThat(opened.get(0).match()).isInstanceOf(Heist.class);
        assertThat(opened.get(1).match()).isInstanceOf(Brawl.class);
        assertThat(opened.get(1).match().world().seed()).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            guard                     | 'guard' cannot be played; choose from: stealth, arena
            --seed 1                  | EXAMPLE
            arena --fast              | --fast
            arena --seed many         | many
            arena --brain             | --brain
            arena --brain absent.yaml | absent.yaml: no such file
            arena --brain .           | this is a folder
            """)
    void badUsageGetsOneLineAndNoWindow(String args, String cause) {
        assertThat(play(args.split(" "))).isEqualTo(2);
        assertThat(err.toString()).startsWith("vigil: ").contains(cause).hasLineCount(1);
        assertThat(opened).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"run: wnder, brain.yaml:2:6: ", "run: moveHome, Walk", "keys: {a: actor}, nothing to run"})
    void soDoesABrainThatCannotRun(String text, String cause, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("brain.yaml"), "vigil: 1\n" + text);
        assertThat(play("stealth", "--brain", file.toString())).isEqualTo(2);
        assertThat(err.toString()).contains(cause).hasLineCount(1);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayItSaysSo() throws Exception {
        Process game = GameProcess.of("stealth").start();
        assertThat(game.inputReader().lines())
                .containsExactly(
                        "vigil: there is no display to play on (DISPLAY is not set); vigil run needs no window");
        assertThat(game.waitFor()).isEqualTo(2);
    }
}
