package dev.vigil.assets.internal.diagnostic;

/** Unwinds from a value whose problem has been reported, so that reading can go on with the next one. */
public final class Abandoned extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Abandoned() {
        super(null, null, false, false);
    }
}
