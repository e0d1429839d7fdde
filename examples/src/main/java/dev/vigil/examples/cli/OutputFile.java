package dev.vigil.examples.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A file that appears whole or not at all. It is written beside its place under another name, and {@link #commit} moves
 * it there. A pipe or a device cannot be replaced, so it is written directly.
 */
final class OutputFile implements AutoCloseable {
    private final Path name;
    private final Path target;
    private final @Nullable Path draft;
    private final OutputStream stream;

    private OutputFile(Path name, Path target, @Nullable Path draft, OutputStream stream) {
        this.name = name;
        this.target = target;
        this.draft = draft;
        this.stream = stream;
    }

    /** Refuses at once a file that could not be written later. */
    static OutputFile open(Path file) {
        InputFiles.requireNotFolder(file);
        try {
            if (isDevice(file)) {
                return new OutputFile(file, file, null, Files.newOutputStream(file, APPEND));
            }
            Path target = resolve(file);
            if (Files.exists(target) && !Files.isWritable(target)) {
                throw new AccessDeniedException(file.toString());
            }
            Path draft = target.resolveSibling(".vigil-" + UUID.randomUUID() + ".part");
            draft.toFile().deleteOnExit();
            return new OutputFile(file, target, draft, Files.newOutputStream(draft, CREATE_NEW));
        } catch (IOException problem) {
            throw Refusal.cannotWrite(file, problem);
        }
    }

    /** Whether writing one of these would overwrite the other, through whatever links. */
    static boolean collide(Path a, Path b) {
        try {
            return !isDevice(a) && resolve(a).equals(resolve(b));
        } catch (IOException unreachable) {
            // Opening the file will say what is wrong with it.
            return false;
        }
    }

    // /dev/stdout passes for a plain file when the shell has redirected it to one.
    private static boolean isDevice(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        return absolute.startsWith("/dev/stdout")
                || absolute.startsWith("/dev/stderr")
                || absolute.startsWith("/dev/fd")
                || (Files.exists(file) && !Files.isRegularFile(file));
    }

    private static Path resolve(Path file) throws IOException {
        Path absolute = file.toAbsolutePath();
        Path folder = absolute.getParent();
        if (folder != null && Files.notExists(absolute)) {
            return Files.isSymbolicLink(absolute)
                    ? resolve(folder.resolve(Files.readSymbolicLink(absolute)))
                    : folder.toRealPath().resolve(absolute.getFileName());
        }
        return absolute.toRealPath();
    }

    /** Whether its name ends so, in any letter case. */
    boolean isNamed(String ending) {
        return name.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }

    OutputStream stream() {
        return stream;
    }

    /** What to throw when writing to the {@link #stream} fails. */
    Refusal refusal(IOException problem) {
        return Refusal.cannotWrite(name, problem);
    }

    void commit() {
        try {
            stream.close();
            if (draft != null) {
                PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
                if (old != null && Files.exists(target)) {
                    Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
                }
                Files.move(draft, target, ATOMIC_MOVE);
            }
        } catch (IOException problem) {
            throw refusal(problem);
        }
    }

    /** Discards whatever was not committed. */
    @Override
    public void close() {
        try {
            stream.close();
            if (draft != null) {
                Files.deleteIfExists(draft);
            }
        } catch (IOException problem) {
            throw refusal(problem);
        }
    }
}
