package dev.vigil.query;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Key;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.query.internal.run.QueryEnvironment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/**
 * Where a context, generator or test says what it needs. An agent that lacks any of it is refused when it is given the
 * behavior, or when plain code runs the query for it.
 */
public final class QueryNeeds {
    /** {@code text} completes "... needs ...", with the fix. */
    record Need(Predicate<Agent<?>> test, String text) {}

    /** The querier is always the first. */
    final List<QueryContext> contexts = new ArrayList<>();

    final List<Key> keys = new ArrayList<>();
    final List<Need> all = new ArrayList<>();

    QueryNeeds() {
        system(Queries.class);
        context(QueryContexts.querier());
    }

    /** A context to read with {@link Querier#anchors}, besides the one given to the constructor. */
    public void context(QueryContext context) {
        if (!contexts.contains(Require.notNull("context", context))) {
            contexts.add(context);
            context.declare(this);
        }
    }

    /** Keys that are read, so that a clash of types shows when the behavior is built. */
    public void keys(Key... read) {
        Collections.addAll(keys, read);
    }

    public void system(Class<? extends AiSystem> type) {
        add(
                agent -> agent.world().hasSystem(type),
                "the " + type.getSimpleName() + " system: pass one to AiWorld.Builder.with");
    }

    /** For {@link Querier#pawn}. */
    public void pawn(Class<?> type) {
        add(agent -> type.isInstance(agent.pawn()), "a pawn of class " + type.getName());
    }

    /** For {@link Querier#navigator} and the questions about paths. */
    public void navigator() {
        add(
                agent -> agent.world().system(Queries.class).environment.navigator != null,
                QueryEnvironment.NEEDS_NAVIGATOR);
    }

    /** For {@link Querier#isBlocked}. */
    public void occlusion() {
        add(
                agent -> agent.world().system(Queries.class).environment.occlusion != null,
                QueryEnvironment.NEEDS_OCCLUSION);
    }

    private void add(Predicate<Agent<?>> test, String text) {
        if (all.stream().noneMatch(need -> need.text.equals(text))) {
            all.add(new Need(test, text));
        }
    }

    void require(Agent<?> agent, Query query) {
        for (int i = 0; i < all.size(); i++) {
            if (!all.get(i).test.test(agent)) {
                throw new IllegalStateException(
                        agent + " cannot run query '" + query + "', which needs " + all.get(i).text);
            }
        }
    }

    void declareTo(Assembly<?> assembly) {
        all.forEach(need -> assembly.requires(need.test, need.text));
        assembly.uses(keys.toArray(new Key[0]));
    }
}
