package dev.vigil.assets;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Gives the loader its files. */
@FunctionalInterface
public interface Resolver {
    /**
     * Opens a file, which the loader reads and closes.
     *
     * @param path from the root, with / between its parts, none of which is empty, "." or ".."
     */
    InputStream open(String path) throws IOException;

    /** The regular files in and below a folder. A symbolic link is followed only if it ends inside the folder. */
    static Resolver folder(Path root) {
        return path -> {
            Path inside = root.toRealPath();
            Path file = inside.resolve(path).toRealPath();
            if (!file.startsWith(inside)) {
                throw new IOException("a link leads outside the root folder");
            }
            if (!Files.isRegularFile(file)) {
                throw new IOException("it is not a regular file");
            }
            return Files.newInputStream(file);
        };
    }

    /** The resources in and below a folder of the class path, such as {@code "brains"}. */
    static Resolver classPath(ClassLoader loader, String root) {
        String folder = root.replaceAll("^/+|/+$", "");
        return path -> {
            InputStream in = loader.getResourceAsStream(folder.isEmpty() ? path : folder + "/" + path);
            if (in == null) {
                throw new NoSuchFileException(path);
            }
            return in;
        };
    }
}
