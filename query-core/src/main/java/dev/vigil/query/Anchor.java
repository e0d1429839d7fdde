package dev.vigil.query;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.query.internal.run.ContextEntries;
import org.jspecify.annotations.Nullable;

/** One entry of a {@link QueryContext}, as it was when the query was asked. It is reused: neither keep nor change it. */
public final class Anchor {
    private final Vec position = new Vec();
    private final Vec facing = new Vec();
    private final ContextEntries entries;
    private final int index;

    Anchor(ContextEntries entries, int index) {
        this.entries = entries;
        this.index = index;
    }

    /** In the world's axes. The vector is this anchor's own and not a copy, so copy it to keep or change it. */
    public Vec position() {
        return position;
    }

    /** A direction of length 1. {@link Anchors} says what it is for a point, and for a hostile that is not perceived. */
    public Vec facing() {
        return facing;
    }

    /** Null for a point. Its live pose is more than the agent may know, so measure from {@link #position}. */
    public @Nullable AiActor actor() {
        return entries.actor(index);
    }
}
