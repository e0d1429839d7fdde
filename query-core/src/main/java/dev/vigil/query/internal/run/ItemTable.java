package dev.vigil.query.internal.run;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.query.QueryItem;
import dev.vigil.query.internal.plan.ItemFates;
import dev.vigil.query.internal.plan.QueryLimits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The items of one run, by the order of their generation. Generators see it as {@link dev.vigil.query.QueryItems}. */
public final class ItemTable {
    private final QuerierState querier;
    private final Space space;
    private final Vec located = new Vec();

    // By item. A handle holds its position.
    private QueryItem[] handles = {};
    private @Nullable AiActor[] actors = {};
    private int[] fates = {};
    private double[] scores = {};

    private int size;
    private boolean hasActors;

    /** The generator that is being called, and the number of items from before that call. */
    private String generator = "";

    private int earlier;

    ItemTable(QuerierState querier) {
        this.querier = querier;
        space = querier.environment.space();
    }

    public int size() {
        return size;
    }

    /** How many items it has room for. Tables that follow it can grow to this, and so grow seldom. */
    int capacity() {
        return handles.length;
    }

    QueryItem item(int index) {
        return handles[index];
    }

    public Vec position(int index) {
        return handles[index].position();
    }

    public @Nullable AiActor actor(int index) {
        return hasActors ? actors[index] : null;
    }

    /** Whether it is an actor that has left the world. */
    boolean isRemoved(int index) {
        AiActor actor = actor(index);
        return actor != null && actor.isRemoved();
    }

    /** One of the {@link ItemFates}. */
    public int fate(int index) {
        return fates[index];
    }

    void setFate(int index, int fate) {
        fates[index] = fate;
    }

    public double score(int index) {
        return scores[index];
    }

    /** The column itself, for rules to add to. */
    double[] scores() {
        return scores;
    }

    public void beginCall(String generator) {
        this.generator = generator;
        earlier = size;
    }

    public void add(Vec point) {
        space.flatten(next().set(finite(point)));
    }

    public void add(Vec origin, double u, double v) {
        finite(space.point(space.u(origin) + u, space.v(origin) + v, space.height(origin), next()));
    }

    /** Adds an actor where the querier locates it, if it does. */
    public void add(AiActor actor) {

        if (querier.request().agent().locate(actor, located)) {
            add(actor, located);
        }
    }

    /** Adds an actor, unless an earlier call of a generator has. */
    public void add(AiActor actor, Vec position) {
        for (int i = 0; hasActors && i < earlier; i++) {
            if (actors[i] == actor) {
                return;
            }
        }
        add(position);
        actors[size - 1] = Require.notNull("actor", actor);
        hasActors = true;
    }

    private Vec finite(Vec point) {
        if (!point.isFinite()) {
            throw new IllegalArgumentException(
                    "generator '" + generator + "' made the point " + point + ", which is not finite");
        }
        return point;
    }

    private Vec next() {
        if (size >= QueryLimits.MAX_ITEMS) {
            throw new IllegalStateException("generator '" + generator + "' took query '"
                    + querier.request().query() + "' past the limit of " + QueryLimits.MAX_ITEMS
                    + " items: have it make fewer");
        }
        return append();
    }

    /** Appends a point with no check, and returns its position to be set. */
    Vec append() {
        if (size == handles.length) {
            grow();
        }
        fates[size] = ItemFates.ALIVE;
        scores[size] = 0;
        return position(size++);
    }

    private void grow() {
        int capacity = size + size / 2 + 16;
        handles = Arrays.copyOf(handles, capacity);
        actors = Arrays.copyOf(actors, capacity);
        fates = Arrays.copyOf(fates, capacity);
        scores = Arrays.copyOf(scores, capacity);
        for (int i = size; i < capacity; i++) {
            handles[i] = querier.environment.handles.item(this, i);
        }
    }

    void clear() {
        if (hasActors) {
            Arrays.fill(actors, 0, size, null);
        }
        hasActors = false;
        size = 0;
    }

    /** The longer side of the box around the items on the ground, whose corners it writes as (u, v). */
    public double bounds(Vec low, Vec high) {

        low.set(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
        high.set(Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY);
        for (int i = 0; i < size; i++) {
            double u = space.u(position(i));
            double v = space.v(position(i));
            low.set(Math.min(low.x, u), Math.min(low.y, v));
            high.set(Math.max(high.x, u), Math.max(high.y, v));
        }
        return size == 0 ? 0 : Math.max(high.x - low.x, high.y - low.y);
    }

    void save(SnapshotWriter out) {
        out.writeInt(size);
        for (int i = 0; i < size; i++) {
            out.writeVec(position(i));
            out.writeActor(actors[i]);
            out.writeInt(fates[i]);
        }
    }

    void load(SnapshotReader in, int rules) {
        int count = in.readCount();
        in.require(count <= QueryLimits.MAX_ITEMS + 1, "number of items");
        for (int i = 0; i < count; i++) {

            in.require(in.readVec(append()).isFinite(), "item");
            actors[i] = in.readActor();
            hasActors |= actors[i] != null;
            fates[i] = in.readInt();
            in.require(fates[i] >= 0 && fates[i] < ItemFates.FIRST_RULE + rules, "fate of an item");
        }
    }
}
