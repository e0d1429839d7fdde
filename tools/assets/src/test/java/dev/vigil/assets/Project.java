package dev.vigil.assets;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The project's own files. */
final class Project {
    static final Path ROOT = Path.of(System.getProperty("vigil.root", "../.."));

    private Project() {}

    static String read(String path) {
        try {
            return Files.readString(ROOT.resolve(path)).replace("\r\n", "\n");
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    /** A file of version 1, which is never edited. */
    static String stored(String name) {
        return read("tools/assets/src/test/resources/version1/" + name);
    }

    /** The guard, with a route that needs no pawn. */
    static String guard() {
        return read("examples/brains/guard.yaml") + "routes:\n  route: {loop: [[0, 0], [5, 0]]}\n";
    }
}
