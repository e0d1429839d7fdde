package dev.vigil.agent.internal.snapshot;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.internal.space.PawnLink;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** What the game supplies for a restore. */
public final class RestoreSupplies {
    public record PawnSource(PawnLink link, LongFunction<? extends @Nullable Object> pawns) {}

    public final Map<String, Set<Behavior<?>>> behaviors = new HashMap<>();
    public final List<PawnSource> pawnSources = new ArrayList<>();

    Set<Behavior<?>> named(String name) {
        return behaviors.getOrDefault(name, Collections.emptySet());
    }
}
