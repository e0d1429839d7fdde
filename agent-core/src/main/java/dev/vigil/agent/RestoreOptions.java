package dev.vigil.agent;

import dev.vigil.agent.internal.Require;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** What the game supplies for a restore, beyond what the world already has. */
public final class RestoreOptions {
    record PawnSource(PoseAccess<?> access, LongFunction<? extends @Nullable Object> pawns) {}

    final Map<String, Behavior<?>> behaviors = new HashMap<>();
    final List<PawnSource> pawnSources = new ArrayList<>();

    public RestoreOptions() {}

    /** Top behaviors, matched by name. They take the place of any of the same name that the world runs now. */
    public RestoreOptions behaviors(Behavior<?>... supplied) {
        for (Behavior<?> behavior : supplied) {
            Behavior<?> other = behaviors.put(behavior.name(), behavior);
            if (other != null && other != behavior) {
                throw new IllegalArgumentException("two behaviors are named '" + behavior.name()
                        + "': give each its own name with Behaviors.named");
            }
        }
        return this;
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
