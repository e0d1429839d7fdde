package dev.vigil.assets.internal.type;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** What every file has, whatever its vocabulary. */
public final class FileFormat {
    public static final int VERSION = 1;
    /** The top-level fields, besides the kinds' sections. */
    public static final List<String> FIELDS =
            Collections.unmodifiableList(Arrays.asList("vigil", "$schema", "include", "traits", "run"));

    private FileFormat() {}
}
