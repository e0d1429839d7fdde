package dev.vigil.query;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Require;
import java.util.Arrays;

/** Collects what a {@link QueryGenerator} makes. Past 10,000 items, adding throws. */
public final class QueryItems {
    QueryItem[] all = {};
    int size;

    private final Querier querier;
    private final Vec located = new Vec();
    private String generator = "";
    private int earlier;
    private boolean hasActors;

    QueryItems(Querier querier) {
        this.querier = querier;
    }

    /** Adds a copy of a finite point. */
    public void add(Vec point) {
        querier.space().flatten(next().position.set(finite(point)));
    }

    /** Adds the point that lies {@code u} and {@code v} from another along the {@linkplain Space ground's axes}. */
    public void add(Vec origin, double u, double v) {
        Space space = querier.space();
        finite(space.point(space.u(origin) + u, space.v(origin) + v, space.height(origin), next().position));
    }

    /** Adds an actor, if {@link Querier#locate} finds it. */
    public void add(AiActor actor) {
        if (querier.locate(actor, located)) {
            add(actor, located);
        }
    }

    /** Adds an actor at a finite point, unless another entry of the context or a joined generator has added it. */
    public void add(AiActor actor, Vec position) {
        for (int i = 0; hasActors && i < earlier; i++) {
            if (all[i].actor == actor) {
                return;
            }
        }
        add(position);
        all[size - 1].actor = Require.notNull("actor", actor);
        hasActors = true;
    }

    private Vec finite(Vec point) {
        if (!point.isFinite()) {
            throw new IllegalArgumentException(
                    "generator '" + generator + "' made the point " + point + ", which is not finite");
        }
        return point;
    }

    private QueryItem next() {
        if (size >= Query.MAX_ITEMS) {
            throw new IllegalStateException("generator '" + generator + "' took query '"
                    + querier.question().query() + "' past the limit of " + Query.MAX_ITEMS
                    + " items: have it make fewer");
        }
        return append();
    }

    /** Appends a point with no check. */
    QueryItem append() {
        if (size == all.length) {
            grow();
        }
        QueryItem item = all[size++];
        item.fate = QueryItem.ALIVE;
        item.score = 0;
        return item;
    }

    private void grow() {
        all = Arrays.copyOf(all, size + size / 2 + 16);
        for (int i = size; i < all.length; i++) {
            all[i] = new QueryItem(i);
        }
    }

    void beginCall(String generator) {
        this.generator = generator;
        earlier = size;
    }

    void clear() {
        for (int i = 0; hasActors && i < size; i++) {
            all[i].actor = null;
        }
        hasActors = false;
        size = 0;
    }

    /** The longer side of the box around the items on the ground, whose corners it writes as (u, v). */
    double bounds(Vec low, Vec high) {
        Space space = querier.space();
        low.set(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
        high.set(Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY);
        for (int i = 0; i < size; i++) {
            double u = space.u(all[i].position);
            double v = space.v(all[i].position);
            low.set(Math.min(low.x, u), Math.min(low.y, v));
            high.set(Math.max(high.x, u), Math.max(high.y, v));
        }
        return size == 0 ? 0 : Math.max(high.x - low.x, high.y - low.y);
    }

    void save(SnapshotWriter out) {
        out.writeInt(size);
        for (int i = 0; i < size; i++) {
            out.writeVec(all[i].position);
            out.writeActor(all[i].actor);
            out.writeInt(all[i].fate);
        }
    }

    void load(SnapshotReader in, int rules) {
        int count = in.readCount();
        in.require(count <= Query.MAX_ITEMS + 1, "number of items");
        for (int i = 0; i < count; i++) {
            QueryItem item = append();
            in.require(in.readVec(item.position).isFinite(), "item");
            item.actor = in.readActor();
            hasActors |= item.actor != null;
            item.fate = in.readInt();
            in.require(item.fate >= 0 && item.fate < QueryItem.FIRST_RULE + rules, "fate of an item");
        }
    }
}
