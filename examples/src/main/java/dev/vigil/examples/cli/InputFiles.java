package dev.vigil.examples.cli;

import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import dev.vigil.movement.GridMap;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Reads the files that the user names, and turns every failure into a {@link Refusal}. */
final class InputFiles {
    private InputFiles() {}

    static GridMap map(Path file) {
        try (InputStream in = open(file)) {
            return GridMap.readMovingAi(decoded(in), file.toString());
        } catch (IOException problem) {
            throw Refusal.cannotRead(file, problem);
        } catch (IllegalArgumentException notAMap) {
            throw new Refusal(String.valueOf(notAMap.getMessage()));
        }
    }

    /** As {@link #bytes}, decoded. */
    static String text(Path file, int megabytes) {
        try {
            return IOUtils.toString(decoded(new ByteArrayInputStream(bytes(file, megabytes))));
        } catch (IOException problem) {
            throw Refusal.cannotRead(file, problem);
        }
    }

    /** UTF-8, or what a byte order mark says. Malformed bytes become U+FFFD, so that a parser can give their line. */
    private static Reader decoded(InputStream bytes) throws IOException {
        BOMInputStream in = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE)
                .get();
        return new InputStreamReader(in, Objects.requireNonNullElse(in.getBOMCharsetName(), "UTF-8"));
    }

    /** The whole of a file that is neither empty nor over the limit. */
    static byte[] bytes(Path file, int megabytes) {
        int limit = megabytes << 20;
        Refusal tooLarge = new Refusal(file, "the file is larger than the limit of " + megabytes + " MB");
        try (InputStream in = open(file)) {
            if (Files.size(file) > limit) {
                throw tooLarge;
            }
            // A pipe has no size, so the limit is checked again.
            byte[] bytes = in.readNBytes(limit + 1);
            if (bytes.length > limit) {
                throw tooLarge;
            }
            if (bytes.length == 0) {
                throw new Refusal(file, "the file is empty");
            }
            return bytes;
        } catch (IOException problem) {
            throw Refusal.cannotRead(file, problem);
        }
    }

    static void requireNotFolder(Path file) {
        if (file.toString().isEmpty()) {
            throw new Refusal("a file's name is empty");
        }
        if (Files.isDirectory(file)) {
            throw new Refusal(file, "this is a folder, not a file");
        }
    }

    private static InputStream open(Path file) throws IOException {
        requireNotFolder(file);
        return Files.newInputStream(file);
    }
}
