package dev.vigil.assets.internal.diagnostic;

/** An error or a warning, at its place in a file. Its message is on one line. */
public record Diagnostic(FileLocation at, String message, boolean isError) {
    public Diagnostic {
        message = NameHints.oneLine(message);
    }

    @Override
    public String toString() {
        return NameHints.oneLine(at.toString()) + (isError ? ": " : ": warning: ") + message;
    }
}
