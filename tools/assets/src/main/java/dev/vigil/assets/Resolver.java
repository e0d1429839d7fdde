package dev.vigil.assets;

import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.Paths;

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

    /** The resources in and below a folder of the class path, such as {@code "brains"}. Those that are loose files are read as by {@link #folder}. */
    static Resolver classPath(ClassLoader loader, String root) {
        String folder = root.replaceAll("^/+|/+$", "");
        return path -> {
            String name = folder.isEmpty() ? path : folder + "/" + path;
            URL found = loader.getResource(name);
            if (found != null && found.getProtocol().equals("file")) {
                return folder(folderOf(found, path)).open(path);
            }
            InputStream in = loader.getResourceAsStream(name);
            if (in == null) {
                throw new NoSuchFileException(path);
            }
            return in;
        };
    }

    /** The folder from which this path leads to this file. */
    private static Path folderOf(URL file, String path) throws IOException {
        try {
            Path folder = Paths.get(file.toURI());
            for (int parts = path.split("/", -1).length; parts > 0; parts--) {
                folder = folder.resolve("..");
            }
            return folder.normalize();
        } catch (URISyntaxException | IllegalArgumentException malformed) {
            throw new IOException("the class loader gives a malformed address: " + file, malformed);
        }
    }
}
