package dev.vigil.query;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.query.internal.run.ItemTable;
import org.jspecify.annotations.Nullable;

/** A candidate: a point, or an actor at a point. It is reused: neither keep nor change it. */
public final class QueryItem {
    final int index;
    private final Vec position = new Vec();
    private final ItemTable table;

    QueryItem(ItemTable table, int index) {
        this.table = table;
        this.index = index;
    }

    /** For an actor, where it was believed to be when it was generated. */
    public Vec position() {
        return position;
    }

    /** Null for a point. */
    public @Nullable AiActor actor() {
        return table.actor(index);
    }

    /** From 0 to the sum of the sizes of the weights. It is 0 while tests still run. */
    public double score() {
        return table.score(index);
    }

    /** The actor's name, or the point. */
    @Override
    public String toString() {
        AiActor actor = actor();
        return actor != null ? actor.name() : position.toString();
    }
}
