package dev.vigil.agent;

import dev.vigil.agent.internal.Require;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** What the game supplies for a restore, beyond what the world already has. */
public final class RestoreOptions {
    record PawnSource(PoseAccess<?> access, LongFunction<? extends @Nullable Object> pawns) {}

    final Map<String, Set<Behavior<?>>> behaviors = new HashMap<>();
    final List<PawnSource> pawnSources = new ArrayList<>();

    public RestoreOptions() {}

    /**
     * Top behaviors. Each takes the place of the saved one of its name. Several of one name are told apart by their structure and
     * {@linkplain Assembly#settings settings}; if that fails, the restore is refused.
     */
    public RestoreOptions behaviors(Behavior<?>... supplied) {
        for (Behavior<?> behavior : supplied) {
            behaviors
                    .computeIfAbsent(behavior.name(), name -> new LinkedHashSet<>())
                    .add(behavior);
        }
        return this;
    }

    Set<Behavior<?>> named(String name) {
        return behaviors.getOrDefault(name, Collections.emptySet());
    }

    /**
     * Pawns by actor id; call it once for each class of pawn. Where every source gives null, the pawn of the world's
     * present actor with that id is used.
     */
    public <P> RestoreOptions pawns(PoseAccess<? super P> pose, LongFunction<@Nullable P> byId) {
        pawnSources.add(new PawnSource(Require.notNull("pose", pose), Require.notNull("byId", byId)));
        return this;
    }
}
