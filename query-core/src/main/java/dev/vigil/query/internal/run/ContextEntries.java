package dev.vigil.query.internal.run;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import dev.vigil.query.Anchor;
import dev.vigil.query.Anchors;
import dev.vigil.query.internal.plan.QueryLimits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The entries of one context in one run. Contexts and tests see them as {@link Anchors}. */
public final class ContextEntries {
    public final Anchors handle;

    /** Whether what the context stands for is unknown. */
    boolean missing;

    private final QueryRequest request;
    private final QueryEnvironment environment;

    // By entry. An anchor holds its position and its facing.
    private Anchor[] anchors = {};
    private @Nullable AiActor[] actors = {};

    private int size;

    /** How many entries the same task's last run had. Their facings are what it remembers. */
    private int remembered;

    ContextEntries(QueryRequest request, QueryEnvironment environment) {
        this.request = request;
        this.environment = environment;
        handle = environment.handles.anchors(this);
    }

    public QueryEnvironment environment() {
        return environment;
    }

    public int size() {
        return size;
    }

    public Anchor anchor(int index) {
        return anchors[index];
    }

    public @Nullable AiActor actor(int index) {
        return actors[index];
    }

    /** As {@link Anchors#add(AiActor)}. */
    public boolean add(AiActor actor) {
        Agent<?> agent = request.agent();
        if (!agent.locate(actor, environment.scratch)) {
            return false;
        }
        boolean remembers = size < remembered && actors[size] == actor;
        Anchor anchor = append(environment.scratch, actor);
        if (agent.isSureOf(actor)) {
            actor.facing(anchor.facing());
        } else if (!remembers) {
            faceQuerier(anchor);
        }
        return true;
    }

    public void add(Vec point) {
        faceQuerier(append(point, null));
    }

    public void add(Vec point, Vec facing) {
        toUnit(environment.space().flatten(append(point, null).facing().set(facing)));
    }

    private void faceQuerier(Anchor anchor) {
        toUnit(request.agent().actor().position(anchor.facing()).addScaled(anchor.position(), -1));
    }

    private static void toUnit(Vec direction) {
        if (direction.normalize().length() == 0) {
            direction.set(1, 0, 0);
        }
    }

    private Anchor append(Vec position, @Nullable AiActor actor) {
        if (!position.isFinite()) {
            throw new IllegalArgumentException("a point in a context must be finite, but is " + position);
        }
        if (size == QueryLimits.MAX_ITEMS) {
            throw new IllegalStateException(
                    "a context of query '" + request.query() + "' has more than " + QueryLimits.MAX_ITEMS + " entries");
        }
        if (size == anchors.length) {
            anchors = Arrays.copyOf(anchors, 2 * size + 1);
            actors = Arrays.copyOf(actors, anchors.length);
            for (int i = size; i < anchors.length; i++) {
                anchors[i] = environment.handles.anchor(this, i);
            }
        }
        environment.space().flatten(anchors[size].position().set(position));
        actors[size] = actor;
        return anchors[size++];
    }

    void restart() {
        remembered = size;
        size = 0;
    }

    void forget() {
        Arrays.fill(actors, null);
        size = 0;
        missing = false;
    }

    void save(SnapshotWriter out) {
        out.writeBoolean(missing);
        out.writeInt(size);
        for (int i = 0; i < size; i++) {
            out.writeVec(anchors[i].position());
            out.writeVec(anchors[i].facing());
            out.writeActor(actors[i]);
        }
    }

    void load(SnapshotReader in) {
        missing = in.readBoolean();
        int count = in.readCount();
        in.require(count <= QueryLimits.MAX_ITEMS, "size of a context");
        for (int i = 0; i < count; i++) {
            Anchor anchor = append(in.readVec(new Vec()), null);
            in.require(in.readVec(anchor.facing()).isFinite(), "facing");
            actors[i] = in.readActor();
        }
    }
}
