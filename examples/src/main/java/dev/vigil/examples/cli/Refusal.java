package dev.vigil.examples.cli;

import dev.vigil.inspector.RecordingException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Bad usage or a bad file. The user sees its reason on one line, and the exit status is 2. */
public final class Refusal extends RuntimeException {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");
    private static final int LONGEST_QUOTE = 40;

    private final String reason;

    public Refusal(String reason) {
        super(reason);
        this.reason = reason;
    }

    Refusal(Path file, String cause) {
        this(file + ": " + cause);
    }

    Refusal(Path file, int line, String cause) {
        this(file + ":" + line + ": " + cause);
    }

    static Refusal cannotRead(Path file, IOException problem) {
        return new Refusal(
                file, problem instanceof NoSuchFileException ? "no such file" : "cannot read: " + why(problem));
    }

    static Refusal cannotWrite(Path file, IOException problem) {
        return new Refusal(
                file, "cannot write: " + (problem instanceof NoSuchFileException ? "no such folder" : why(problem)));
    }

    private static String why(IOException problem) {
        if (problem instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (problem instanceof RecordingException) {
            return String.valueOf(problem.getMessage());
        }
        String cause = problem instanceof FileSystemException system ? system.getReason() : problem.getMessage();
        return Objects.requireNonNullElse(cause, "the file system refused").toLowerCase(Locale.ROOT);
    }

    public String reason() {
        return reason;
    }

    public static String quote(String text) {
        return "'" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "'";
    }

    /** Escapes what could break a line or drive a terminal, since messages quote the user's text. */
    public static String oneLine(String text) {
        return CONTROL.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        String.format(Locale.ROOT, "\\u%04x", found.group().codePointAt(0))));
    }
}
