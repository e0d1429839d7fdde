package dev.vigil.query;

import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.query.internal.plan.QueryLimits;
import dev.vigil.query.internal.plan.TunablePart;

/**
 * Makes the candidates of a query. The stock ones are in {@link QueryGenerators}. One object serves every agent, so its
 * fields must not change.
 */
public abstract class QueryGenerator {
    private final String name;
    private final QueryContext around;
    final int count;

    /** A generator that cannot tell how many items it will make. Running past 10,000 items throws. */
    protected QueryGenerator(String name, QueryContext around) {
        this(name, around, 0);
    }

    /**
     * A generator that makes up to {@code count} items for each entry of its context.
     *
     * @throws IllegalArgumentException if that is more than 10,000 items
     */
    protected QueryGenerator(String name, QueryContext around, double count) {
        this.name = Require.name("a generator's name", name);
        this.around = Require.notNull("the context of " + name, around);
        if (!(count <= QueryLimits.MAX_ITEMS)) {
            throw new IllegalArgumentException("generator '" + name + "' would make " + Text.number(count)
                    + " items, and the limit is " + QueryLimits.MAX_ITEMS + ": cover less ground, or space them wider");
        }
        this.count = (int) Require.notNegative("the number of items", count);
    }

    public final String name() {
        return name;
    }

    /** Names what it needs beyond its context, so that a mistake shows before it runs. */
    protected void declare(QueryNeeds needs) {}

    /** Whether every item is an actor, as a query needs in order to fill an actor key. */
    protected boolean givesActors() {
        return false;
    }

    /** Adds items, in a repeatable order. Called once for each entry of its context. It must change nothing else. */
    protected abstract void generate(Querier querier, Anchor around, QueryItems out);

    final void declareAll(QueryNeeds needs) {
        needs.context(around);
        declare(needs);
    }

    final void generateAll(Querier querier, QueryItems out) {
        Anchors anchors = querier.anchors(around);
        for (int i = 0; i < anchors.size(); i++) {
            out.beginCall(name);
            generate(querier, anchors.get(i), out);
        }
    }

    @Override
    public final String toString() {
        return name;
    }

    /** For {@link dev.vigil.agent.Assembly#settings}. */
    Object settings() {
        return this instanceof TunablePart tunable ? tunable.parameters() : getClass();
    }
}
