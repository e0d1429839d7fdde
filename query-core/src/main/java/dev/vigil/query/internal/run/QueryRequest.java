package dev.vigil.query.internal.run;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.BoardView;
import dev.vigil.agent.Key;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Hashing;
import dev.vigil.query.QueryContext;
import dev.vigil.query.internal.plan.QueryPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed at the moment of asking: who asks, the contexts' entries, the seed, and the choice to defend. It is
 * small, and all that a query needs while it waits its turn.
 */
public final class QueryRequest {
    public final QueryEnvironment environment;
    final Vec formerPoint = new Vec();

    @Nullable
    AiActor formerActor;

    /** The fraction of the best score by which the former choice may trail; negative if there is none to defend. */
    double stickiness = -1;

    long seed;

    private @Nullable Agent<?> agent;
    private @Nullable QueryPlan query;
    /** In the order of {@link QueryPlan#contexts}. */
    private final List<ContextEntries> contexts = new ArrayList<>(2);

    private int size;

    public QueryRequest(QueryEnvironment environment) {
        this.environment = environment;
    }

    public void bind(Agent<?> agent, QueryPlan query) {
        this.agent = agent;
        this.query = query;
    }

    public Agent<?> agent() {
        return Objects.requireNonNull(agent);
    }

    public QueryPlan query() {
        return Objects.requireNonNull(query);
    }

    public void ask(BoardView board) {
        AiWorld world = agent().world();
        seed = Hashing.fold(Hashing.fold(world.seed() ^ query().salt, agent().id()), world.exactTime());
        stickiness = -1;
        formerActor = null;
        List<QueryContext> wanted = query().contexts;
        resize(wanted.size());
        for (int i = 0; i < size; i++) {
            ContextEntries entries = contexts.get(i);
            entries.restart();
            entries.missing = !query().finder.find(wanted.get(i), agent(), board, entries.handle);
        }
    }

    /** Makes what a key holds the choice to defend. */
    public void defend(BoardView board, Key key, double fraction) {
        formerActor = key instanceof ActorKey actorKey ? board.get(actorKey) : null;
        if (formerActor != null
                || (key instanceof PointKey point && board.isSet(key) && board.get(point, formerPoint))) {
            agent().world().space().flatten(formerPoint);
            stickiness = fraction;
        }
    }

    private void resize(int count) {
        while (contexts.size() < count) {
            contexts.add(new ContextEntries(this, environment));
        }
        size = count;
    }

    public ContextEntries entries(QueryContext context) {
        int index = query().contexts.indexOf(context);
        if (index < 0) {
            throw new IllegalArgumentException("query '" + query + "' reads context '" + context
                    + "', which nothing declared: call needs.context(...) in declare");
        }
        return contexts.get(index);
    }

    public void forget() {
        for (int i = 0; i < size; i++) {
            contexts.get(i).forget();
        }
        size = 0;
        seed = 0;
        stickiness = -1;
        formerActor = null;
        agent = null;
    }

    /** Whether what was loaded can be a question for this query. */
    public boolean fits(QueryPlan query) {
        return size == query.contexts.size()
                && (contexts.get(0).missing || contexts.get(0).size() == 1);
    }

    public void save(SnapshotWriter out) {
        out.writeLong(seed);
        out.writeDouble(stickiness);
        out.writeActor(formerActor);
        if (stickiness >= 0 && formerActor == null) {
            out.writeVec(formerPoint);
        }
        out.writeInt(size);
        for (int i = 0; i < size; i++) {
            contexts.get(i).save(out);
        }
    }

    public void load(SnapshotReader in) {
        seed = in.readLong();
        stickiness = in.readDouble();
        in.require(stickiness >= -1 && stickiness <= 1, "stickiness");
        formerActor = in.readActor();
        if (stickiness >= 0 && formerActor == null) {
            in.require(in.readVec(formerPoint).isFinite(), "former choice");
        }
        resize(in.readCount());
        for (int i = 0; i < size; i++) {
            contexts.get(i).load(in);
        }
    }
}
