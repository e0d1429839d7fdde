package dev.vigil.utility.internal.model;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Blackboard;
import dev.vigil.agent.BoardView;
import dev.vigil.agent.Facts;
import dev.vigil.agent.Key;
import dev.vigil.agent.ObjectKey;
import dev.vigil.utility.Candidates;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where an action's targets come from, and the key that holds the chosen one: an actor key or an object key. */
public record TargetSource<P>(Key key, Candidates<P, Object> candidates) {
    /** Replaces the contents of {@code out}. */
    public void find(Facts<P> facts, List<Object> out) {
        out.clear();
        candidates.find(facts, out);
        for (int i = out.size() - 1; i >= 0; i--) {
            Object target = out.get(i);
            if (target == null || (target instanceof AiActor actor && actor.isRemoved())) {
                out.remove(i);
            }
        }
    }

    public @Nullable Object read(BoardView board) {
        return key instanceof ActorKey actor ? board.get(actor) : board.get((ObjectKey<?>) key);
    }

    @SuppressWarnings("unchecked") // The candidates were declared with the key's type.
    public void write(Blackboard board, @Nullable Object target) {
        if (key instanceof ActorKey actor) {
            board.set(actor, (AiActor) target);
        } else {
            board.set((ObjectKey<Object>) key, target);
        }
    }
}
