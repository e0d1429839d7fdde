package dev.vigil.play.view;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Vec;
import dev.vigil.play.GameProcess;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Plays the real game through an X server of its own, so that no key press can reach anyone's desktop. */
@Tag("window")
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WindowTest {
    private final List<Process> started = new ArrayList<>();
    private String display = "";

    @AfterEach
    void endProcesses() {
        started.forEach(Process::destroy);
    }

    @Test
    void aGuardSearchesForAStoneAndHuntsWhoeverRunsIntoSight() throws Exception {
        Process server = start(new ProcessBuilder("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24")
                .redirectError(ProcessBuilder.Redirect.DISCARD));
        String number = server.inputReader().readLine();
        assertThat(number).as("the display of Xvfb").isNotNull();
        display = ":" + number;
        Process game = start(GameProcess.of("stealth"));
        String window = xdotool("search", "--sync", "--onlyvisible", "--name", "Vigil: Stealth");
        xdotool("windowfocus", "--sync", window, "key", "F5");
        await(game, "Saved");

        Layout layout = Layout.of(Layout.WIDTH, Layout.HEIGHT, 30, 20);
        Vec guard = new Vec(11.5, 10);
        xdotool("mousemove", "--window", window, (int) layout.x(guard), (int) layout.y(guard), "click", 1);
        await(game, "guard 1", "search", "heard");

        xdotool("key", "F9");
        await(game, "Loaded");
        xdotool("keydown", "shift", "keydown", "Up", "keydown", "Right");
        await(game, "guard", "hunt");

        xdotool("key", "Escape");
        assertThat(game.waitFor(30, SECONDS)).isTrue();
        assertThat(game.exitValue()).isZero();
    }

    private Process start(ProcessBuilder builder) throws IOException {
        builder.environment().put("DISPLAY", display);
        Process process = builder.start();
        started.add(process);
        return process;
    }

    private String xdotool(Object... args) throws Exception {
        Process tool = start(new ProcessBuilder(Stream.concat(Stream.of("xdotool"), Stream.of(args))
                        .map(Object::toString)
                        .toList())
                .redirectErrorStream(true));
        String output = String.join("\n", tool.inputReader().lines().toList());
        assertThat(tool.waitFor()).as(output).isZero();
        return output;
    }

    /** Reads what the game prints, up to a line with all of the words. */
    private static void await(Process game, String... words) throws IOException {
        String line;
        do {
            line = game.inputReader().readLine();
            assertThat(line).as("a line with %s", List.of(words)).isNotNull();
            System.out.println(line);
        } while (!Stream.of(words).allMatch(line::contains));
    }
}
