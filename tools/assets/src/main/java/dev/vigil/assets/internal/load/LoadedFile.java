package dev.vigil.assets.internal.load;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Trait;
import dev.vigil.assets.internal.diagnostic.FileLocation;
import dev.vigil.assets.internal.type.FileScope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one file built.
 *
 * @param at where the file says what it runs
 * @param behavior null if it only defines names
 */
public record LoadedFile(
        FileScope scope, FileLocation at, @Nullable Behavior<Object> behavior, List<Trait> traits) {}
