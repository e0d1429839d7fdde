package dev.vigil.assets.internal.type;

import dev.vigil.assets.internal.parse.YamlValue;

/** Keeps some definitions from one load to the next. */
public interface DefinitionKeeper {
    /** Gives what stands for a definition that has just been built: the kept object, if there is one. */
    <T> T adopt(KindSpec<T> kind, YamlValue.Field field, FileScope scope, T built);
}
