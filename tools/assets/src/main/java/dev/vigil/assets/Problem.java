package dev.vigil.assets;

import dev.vigil.assets.internal.diagnostic.Diagnostic;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** An error or a warning, at its place in a file. */
public final class Problem {
    private final Diagnostic found;

    private Problem(Diagnostic found) {
        this.found = found;
    }

    static List<Problem> listOf(List<Diagnostic> found) {
        return Collections.unmodifiableList(found.stream().map(Problem::new).collect(Collectors.toList()));
    }

    /** The file's path from the resolver's root. */
    public String file() {
        return found.at().file();
    }

    /** From 1. */
    public int line() {
        return found.at().line();
    }

    /** From 1, in characters. */
    public int column() {
        return found.at().column();
    }

    /** The cause and the fix, on one line. */
    public String message() {
        return found.message();
    }

    /** False for a warning: something suspicious that does not stop the file from loading. */
    public boolean isError() {
        return found.isError();
    }

    /** {@code file:line:column: message}, with {@code warning:} before the message of a warning. */
    @Override
    public String toString() {
        return found.toString();
    }
}
