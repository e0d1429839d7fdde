package dev.vigil.assets.internal.diagnostic;

/** What one load may cost. A file that passes a limit is refused at the place where it does. */
public final class FileLimits {
    public static final int FILE_BYTES = 256 * 1024;
    /** Lists and mappings inside one another, counting through aliases and defined names. */
    static final int NESTING = 100;

    public static final int ALIASES = 100;
    /** In all files together, with an alias or a defined name counted in full each time that it is used. */
    static final int VALUES = 50_000;

    public static final int FILES = 64;
    public static final int KEYS = 1_000;
    /** From one state. The builder compares each pair of them. */
    public static final int TRANSITIONS = 256;

    public static final int NAME_LENGTH = 100;
    public static final int TEXT_LENGTH = 1_000;
    static final int PROBLEMS = 100;

    private FileLimits() {}
}
