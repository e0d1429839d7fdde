package dev.vigil.assets;

/** Unwinds from a value whose problem has been reported, so that reading can go on with the next one. */
final class Abandoned extends RuntimeException {
    private static final long serialVersionUID = 1;

    Abandoned() {
        super(null, null, false, false);
    }
}
