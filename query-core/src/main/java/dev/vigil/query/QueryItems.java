package dev.vigil.query;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.query.internal.run.ItemTable;

/** Collects what a {@link QueryGenerator} makes. Past 10,000 items, adding throws. */
public final class QueryItems {
    private final ItemTable table;

    QueryItems(ItemTable table) {
        this.table = table;
    }

    /** Adds a copy of a finite point. */
    public void add(Vec point) {
        table.add(point);
    }

    /** Adds the point that lies {@code u} and {@code v} from another along the {@linkplain Space ground's axes}. */
    public void add(Vec origin, double u, double v) {
        table.add(origin, u, v);
    }

    /** Adds an actor, if {@link Querier#locate} finds it. */
    public void add(AiActor actor) {
        table.add(actor);
    }

    /** Adds an actor at a finite point, unless another entry of the context or a joined generator has added it. */
    public void add(AiActor actor, Vec position) {
        table.add(actor, position);
    }

    void beginCall(String generator) {
        table.beginCall(generator);
    }
}
