package dev.vigil.assets.internal.diagnostic;

/** A place in a file. Lines and columns count from 1. */
public record FileLocation(String file, int line, int column) {
    public static FileLocation startOf(String file) {
        return new FileLocation(file, 1, 1);
    }

    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
