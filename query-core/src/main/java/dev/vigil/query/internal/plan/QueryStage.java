package dev.vigil.query.internal.plan;

import dev.vigil.query.Querier;
import dev.vigil.query.QueryContext;
import dev.vigil.query.QueryItems;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;

/** A query without its fallbacks: one generator, and the rules that its items meet. Immutable. */
public final class QueryStage {
    final String name;

    /** Adds every item. */
    public final BiConsumer<Querier, QueryItems> generator;

    public final boolean givesActors;

    /** In the order in which they run. */
    public final TestRule[] rules;

    /** How far a point may move to reach the ground; empty if points stay put. */
    public final OptionalDouble reach;

    /** The fraction below the best score within which the choice is drawn; empty if the best is chosen. */
    public final OptionalDouble nearBest;

    /** Those that it reads. */
    public final List<QueryContext> contexts;

    public QueryStage(
            String name,
            BiConsumer<Querier, QueryItems> generator,
            boolean givesActors,
            TestRule[] rules,
            OptionalDouble reach,
            OptionalDouble nearBest,
            List<QueryContext> contexts) {
        this.name = name;
        this.generator = generator;
        this.givesActors = givesActors;
        this.rules = rules;
        this.reach = reach;
        this.nearBest = nearBest;
        this.contexts = contexts;
    }

    /** The reason for one of the {@link ItemFates} other than being alive. */
    public String nameOfFate(int fate) {
        return switch (fate) {
            case ItemFates.OFF_GROUND -> "on ground";
            case ItemFates.REMOVED -> "still in the world";
            case ItemFates.CLAIMED -> "unclaimed";
            default -> rules[fate - ItemFates.FIRST_RULE].test.name();
        };
    }

    @Override
    public String toString() {
        return name;
    }
}
