package dev.vigil.query;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import org.jspecify.annotations.Nullable;

/** A candidate: a point, or an actor at a point. It is reused: neither keep nor change it. */
public final class QueryItem {
    // What became of an item. A rule that drops it leaves FIRST_RULE plus its index.
    static final int ALIVE = 0;
    static final int OFF_GROUND = 1;
    static final int REMOVED = 2;
    static final int CLAIMED = 3;
    static final int FIRST_RULE = 4;

    final Vec position = new Vec();
    final int index;
    int fate;
    double score;

    @Nullable
    AiActor actor;

    QueryItem(int index) {
        this.index = index;
    }

    /** For an actor, where it was believed to be when it was generated. */
    public Vec position() {
        return position;
    }

    /** Null for a point. */
    public @Nullable AiActor actor() {
        return actor;
    }

    /** From 0 to the sum of the sizes of the weights. It is 0 while tests still run. */
    public double score() {
        return score;
    }

    /** The actor's name, or the point. */
    @Override
    public String toString() {
        return actor != null ? actor.name() : position.toString();
    }
}
