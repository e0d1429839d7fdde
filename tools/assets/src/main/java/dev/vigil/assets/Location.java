package dev.vigil.assets;

/** A place in a file. Lines and columns count from 1. */
record Location(String file, int line, int column) {
    static Location startOf(String file) {
        return new Location(file, 1, 1);
    }

    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
