package dev.vigil.assets;

/** An error or a warning, at its place in a file. */
public final class Problem {
    private final Location at;
    private final String message;
    private final boolean error;

    Problem(Location at, String message, boolean error) {
        this.at = at;
        this.message = Names.oneLine(message);
        this.error = error;
    }

    /** The file's path from the resolver's root. */
    public String file() {
        return at.file();
    }

    /** From 1. */
    public int line() {
        return at.line();
    }

    /** From 1, in characters. */
    public int column() {
        return at.column();
    }

    /** The cause and the fix, on one line. */
    public String message() {
        return message;
    }

    /** False for a warning: something suspicious that does not stop the file from loading. */
    public boolean isError() {
        return error;
    }

    /** {@code file:line:column: message}, with {@code warning:} before the message of a warning. */
    @Override
    public String toString() {
        return Names.oneLine(at.toString()) + (error ? ": " : ": warning: ") + message;
    }
}
