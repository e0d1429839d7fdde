package dev.vigil.inspector;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Checks where a recording is to go, so that an error names the user's file and the cause. */
final class Destination {
    private Destination() {}

    static void require(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw refusal(file, "this is a folder, not a file");
        }
        if (!Files.isDirectory(folder)) {
            throw refusal(file, "there is no folder " + folder);
        }
    }

    private static IOException refusal(Path file, String cause) {
        return new FileSystemException(file.toString(), null, "cannot write the recording: " + cause);
    }
}
