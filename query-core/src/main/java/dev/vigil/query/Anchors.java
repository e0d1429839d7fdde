package dev.vigil.query;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.query.internal.run.ContextEntries;
import java.util.List;

/** The entries of one {@link QueryContext} in one run. */
public final class Anchors {
    private final ContextEntries entries;

    Anchors(ContextEntries entries) {
        this.entries = entries;
    }

    public int size() {
        return entries.size();
    }

    /** An entry, from 0 to {@link #size()} exclusive. */
    public Anchor get(int index) {
        if (index >= size()) {
            throw new IndexOutOfBoundsException("entry " + index + " of a context that has " + size());
        }
        return entries.anchor(index);
    }

    /**
     * Adds an actor. A hostile is put where the agent {@linkplain Agent#locate believes} it to be. Unless it is
     * perceived, it is taken to face as in the same service's last run, or else toward the querier.
     *
     * @return false, having added nothing, for an actor that is not placed or a hostile that the agent cannot locate
     */
    public boolean add(AiActor actor) {
        return entries.add(actor);
    }

    /** Adds a copy of a finite point, which faces the querier. */
    public void add(Vec point) {
        entries.add(point);
    }

    /** Adds a copy of a finite point, facing along a direction of any length. A zero vector counts as +X. */
    public void add(Vec point, Vec facing) {
        Require.finite("a facing in a context", facing.x + facing.y + facing.z);
        entries.add(point, facing);
    }

    /** A vector to work in, so that a context need not allocate. Adding an actor overwrites it. */
    public Vec scratch() {
        return entries.environment().scratch;
    }

    /** A list to work in, likewise. */
    public List<AiActor> scratchActors() {
        return entries.environment().scratchActors;
    }
}
