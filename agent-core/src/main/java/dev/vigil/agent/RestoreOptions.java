package dev.vigil.agent;

import dev.vigil.agent.internal.snapshot.RestoreSupplies;
import dev.vigil.agent.internal.util.Require;
import java.util.LinkedHashSet;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** What the game supplies for a restore, beyond what the world already has. */
public final class RestoreOptions {

    final RestoreSupplies supplies = new RestoreSupplies();

    public RestoreOptions() {}

    /**
     * Top behaviors. Each takes the place of the saved one of its name. Several of one name are told apart by their structure and
     * {@linkplain Assembly#settings settings}; if that fails, the restore is refused.
     */
    public RestoreOptions behaviors(Behavior<?>... supplied) {
        for (Behavior<?> behavior : supplied) {
            supplies.behaviors
                    .computeIfAbsent(behavior.name(), name -> new LinkedHashSet<>())
                    .add(behavior);
        }
        return this;
    }

    /**
     * Pawns by actor id; call it once for each class of pawn. Where every source gives null, the pawn of the world's
     * present actor with that id is used.
     */
    public <P> RestoreOptions pawns(PoseAccess<? super P> pose, LongFunction<@Nullable P> byId) {
        supplies.pawnSources.add(
                new RestoreSupplies.PawnSource(Require.notNull("pose", pose).link, Require.notNull("byId", byId)));
        return this;
    }
}
