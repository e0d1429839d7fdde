package dev.vigil.play;

import java.nio.file.Path;
import java.util.List;

/** The real command, in a JVM of its own that knows of no display. */
public final class GameProcess {
    private GameProcess() {}

    public static ProcessBuilder of(String... args) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder =
                new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), Main.class.getName());
        builder.command().addAll(List.of(args));
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS"));
        return builder.redirectErrorStream(true);
    }
}
