package dev.vigil.play.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.vigil.examples.cli.Refusal;
import dev.vigil.play.game.Sitting;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** Opens the window, or says why it cannot. */
public final class GameWindow {
    private static final String INSTEAD = "; vigil run needs no window";
    private static final Pattern GLFW_CAUSE = Pattern.compile("Description *: (.*)");

    private final Sitting sitting;
    private @Nullable GameScreen screen;

    private GameWindow(Sitting sitting) {
        this.sitting = sitting;
    }

    /**
     * Returns when the player closes it.
     *
     * @throws Refusal if there is no display, or it has no OpenGL
     */
    public static void open(Sitting sitting) {
        boolean x11 = System.getProperty("os.name").equals("Linux") && isUnset("WAYLAND_DISPLAY");
        if (x11 && isUnset("DISPLAY")) {
            throw new Refusal("there is no display to play on (DISPLAY is not set)" + INSTEAD);
        }
        new GameWindow(sitting).run(x11);
    }

    private static boolean isUnset(String variable) {
        return System.getenv().getOrDefault(variable, "").isEmpty();
    }

    private void run(boolean x11) {
        // GLFW reports each error in many lines, with a stack trace.
        ByteArrayOutputStream glfwErrors = new ByteArrayOutputStream();
        Lwjgl3ApplicationConfiguration.errorStream = new PrintStream(glfwErrors, true, UTF_8);
        try {
            if (x11) {
                // Otherwise it tries Wayland too, whose library prints a complaint of its own.
                GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
            }
            new Lwjgl3Application(new Listener(), settings());
        } catch (GdxRuntimeException | LinkageError failed) {
            if (screen != null) {
                throw failed;
            }
            Matcher cause = GLFW_CAUSE.matcher(glfwErrors.toString(UTF_8));
            throw new Refusal("cannot open a window on this display ("
                    + (cause.find() ? cause.group(1) : failed.getMessage()) + ")" + INSTEAD);
        }
    }

    private Lwjgl3ApplicationConfiguration settings() {
        Lwjgl3ApplicationConfiguration settings = new Lwjgl3ApplicationConfiguration();
        settings.setTitle("Vigil: " + MatchView.of(sitting.match()).title());
        settings.setWindowedMode(Layout.WIDTH, Layout.HEIGHT);
        settings.setWindowSizeLimits(
                (int) (Layout.WIDTH * Layout.LEAST_ZOOM), (int) (Layout.HEIGHT * Layout.LEAST_ZOOM), -1, -1);
        settings.setBackBufferConfig(8, 8, 8, 0, 0, 0, 4);
        settings.setForegroundFPS(60);
        settings.disableAudio(true);
        return settings;
    }

    private final class Listener extends ApplicationAdapter {
        @Override
        public void create() {
            screen = new GameScreen(sitting);
        }

        @Override
        public void render() {
            if (screen != null) {
                screen.frame();
            }
        }

        @Override
        public void dispose() {
            if (screen != null) {
                screen.dispose();
            }
        }
    }
}
