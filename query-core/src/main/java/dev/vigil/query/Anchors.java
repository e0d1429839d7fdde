package dev.vigil.query;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Require;
import java.util.Arrays;
import java.util.List;

/** The entries of one {@link QueryContext} in one run. */
public final class Anchors {
    private final Question question;
    private Anchor[] entries = {};
    private int size;
    /** How many entries the same task's last run had. Their facings are what it remembers. */
    private int remembered;

    boolean missing;

    Anchors(Question question) {
        this.question = question;
    }

    public int size() {
        return size;
    }

    /** An entry, from 0 to {@link #size()} exclusive. */
    public Anchor get(int index) {
        if (index >= size) {
            throw new IndexOutOfBoundsException("entry " + index + " of a context that has " + size);
        }
        return entries[index];
    }

    /**
     * Adds an actor. A hostile is put where the agent {@linkplain Agent#locate believes} it to be. Unless it is
     * perceived, it is taken to face as in the same service's last run, or else toward the querier.
     *
     * @return false, having added nothing, for an actor that is not placed or a hostile that the agent cannot locate
     */
    public boolean add(AiActor actor) {
        Agent<?> agent = question.agent();
        if (!agent.locate(actor, scratch())) {
            return false;
        }
        Anchor anchor = next(scratch());
        if (agent.isSureOf(actor)) {
            actor.facing(anchor.facing);
        } else if (anchor.actor != actor || size > remembered) {
            faceQuerier(anchor);
        }
        anchor.actor = actor;
        return true;
    }

    /** Adds a copy of a finite point, which faces the querier. */
    public void add(Vec point) {
        Anchor anchor = next(point);
        anchor.actor = null;
        faceQuerier(anchor);
    }

    /** Adds a copy of a finite point, facing along a direction of any length. A zero vector counts as +X. */
    public void add(Vec point, Vec facing) {
        Require.finite("a facing in a context", facing.x + facing.y + facing.z);
        Anchor anchor = next(point);
        anchor.actor = null;
        toUnit(space().flatten(anchor.facing.set(facing)));
    }

    /** A vector to work in, so that a context need not allocate. Adding an actor overwrites it. */
    public Vec scratch() {
        return question.system.scratch;
    }

    /** A list to work in, likewise. */
    public List<AiActor> scratchActors() {
        return question.system.scratchActors;
    }

    private Space space() {
        return question.system.claims.space;
    }

    private void faceQuerier(Anchor anchor) {
        toUnit(question.agent().actor().position(anchor.facing).addScaled(anchor.position, -1));
    }

    private static void toUnit(Vec direction) {
        if (direction.normalize().length() == 0) {
            direction.set(1, 0, 0);
        }
    }

    private Anchor next(Vec position) {
        if (!position.isFinite()) {
            throw new IllegalArgumentException("a point in a context must be finite, but is " + position);
        }
        if (size == Query.MAX_ITEMS) {
            throw new IllegalStateException(
                    "a context of query '" + question.query() + "' has more than " + Query.MAX_ITEMS + " entries");
        }
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size + 1);
            for (int i = size; i < entries.length; i++) {
                entries[i] = new Anchor();
            }
        }
        space().flatten(entries[size].position.set(position));
        return entries[size++];
    }

    void restart() {
        remembered = size;
        size = 0;
    }

    void forget() {
        for (Anchor anchor : entries) {
            anchor.actor = null;
        }
        size = 0;
        missing = false;
    }

    void save(SnapshotWriter out) {
        out.writeBoolean(missing);
        out.writeInt(size);
        for (int i = 0; i < size; i++) {
            out.writeVec(entries[i].position);
            out.writeVec(entries[i].facing);
            out.writeActor(entries[i].actor);
        }
    }

    void load(SnapshotReader in) {
        missing = in.readBoolean();
        int count = in.readCount();
        in.require(count <= Query.MAX_ITEMS, "size of a context");
        for (int i = 0; i < count; i++) {
            Anchor anchor = next(in.readVec(new Vec()));
            in.require(in.readVec(anchor.facing).isFinite(), "facing");
            anchor.actor = in.readActor();
        }
    }
}
