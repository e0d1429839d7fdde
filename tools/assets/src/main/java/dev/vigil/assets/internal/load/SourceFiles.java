package dev.vigil.assets.internal.load;

import dev.vigil.assets.Resolver;
import dev.vigil.assets.internal.diagnostic.FileLimits;
import dev.vigil.assets.internal.diagnostic.FileLocation;
import dev.vigil.assets.internal.diagnostic.LoadReport;
import dev.vigil.assets.internal.diagnostic.NameHints;
import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The files of one load, as they were when it read them. */
public final class SourceFiles {
    private final Resolver resolver;
    /** Null for one that could not be read. */
    private final Map<String, byte @Nullable []> contents = new LinkedHashMap<>();

    SourceFiles(Resolver resolver) {
        this.resolver = resolver;
    }

    /**
     * The path from the root of a file that another names.
     *
     * @throws IllegalArgumentException if it could lead outside the root
     */
    static String resolve(String from, String written) {
        if (written.startsWith("/")
                || written.contains("\\")
                || written.contains(":")
                || written.chars().anyMatch(NameHints::isControl)) {
            throw new IllegalArgumentException(
                    NameHints.quote(written) + " must be a relative path, with / between its parts");
        }
        Deque<String> parts = new ArrayDeque<>();
        for (String part : (from.substring(0, from.lastIndexOf('/') + 1) + written).split("/", -1)) {
            if (part.equals("..")) {
                if (parts.pollLast() == null) {
                    throw new IllegalArgumentException(NameHints.quote(written) + " leads outside the root folder");
                }
            } else if (!part.isEmpty() && !part.equals(".")) {
                parts.add(part);
            }
        }
        if (parts.isEmpty()) {
            throw new IllegalArgumentException(NameHints.quote(written) + " names no file");
        }
        return String.join("/", parts);
    }

    byte[] read(String path, FileLocation namedAt, LoadReport report) {
        if (contents.size() >= FileLimits.FILES) {
            throw report.stop(namedAt, "more than the limit of " + FileLimits.FILES + " files are included");
        }
        contents.put(path, null);
        try {
            byte[] bytes = bytesOf(path);
            contents.put(path, bytes);
            if (bytes.length > FileLimits.FILE_BYTES) {
                throw report.stop(
                        FileLocation.startOf(path),
                        "the file is larger than the limit of " + FileLimits.FILE_BYTES / 1024 + " KB");
            }
            return bytes;
        } catch (IOException | InvalidPathException failure) {
            throw report.error(namedAt, "cannot read " + NameHints.quote(path) + ": " + why(failure));
        }
    }

    private static String why(Exception failure) {
        if (failure instanceof NoSuchFileException || failure instanceof FileNotFoundException) {
            return "no such file";
        }
        return failure instanceof AccessDeniedException ? "permission denied" : String.valueOf(failure.getMessage());
    }

    /** Compares contents, since times of change are too coarse for two saves in a row, and resources have none. */
    public boolean haveChanged() {
        return contents.entrySet().stream()
                .anyMatch(file -> !Arrays.equals(file.getValue(), bytesIfAny(file.getKey())));
    }

    private byte @Nullable [] bytesIfAny(String path) {
        try {
            return bytesOf(path);
        } catch (IOException | InvalidPathException unreadable) {
            return null;
        }
    }

    /** Stops soon after the limit. */
    private byte[] bytesOf(String path) throws IOException {
        try (InputStream in = resolver.open(path)) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            byte[] buffer = new byte[4096];
            for (int count = 0; count >= 0 && bytes.size() <= FileLimits.FILE_BYTES; count = in.read(buffer)) {
                bytes.write(buffer, 0, count);
            }
            return bytes.toByteArray();
        }
    }
}
