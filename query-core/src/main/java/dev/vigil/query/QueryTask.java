package dev.vigil.query;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.Key;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.query.internal.task.QueryTaskSettings;
import dev.vigil.query.internal.task.RepeatingQueryRunner;
import dev.vigil.query.internal.task.SingleQueryRunner;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;

/**
 * Runs a query once and writes the choice to a key: it succeeds if there is one, and otherwise clears the key and fails.
 * It sleeps while it waits for the {@linkplain Queries#budget budget}, and exiting cancels the query. Made by {@link
 * Query#into}. Each setting returns a copy; {@link #every} or {@link #then} comes last.
 */
public final class QueryTask extends Behavior<Object> {
    private final Query query;
    private final Key key;
    private final boolean keepsOnFailure;
    private final boolean instant;
    /** Negative for none. */
    private final double stickiness;

    private final BiConsumer<TaskContext<?>, QueryResult> listener;

    QueryTask(Query query, Key key) {
        this(query, key, false, false, -1, (context, result) -> {});
    }

    private QueryTask(
            Query query,
            Key key,
            boolean keepsOnFailure,
            boolean instant,
            double stickiness,
            BiConsumer<TaskContext<?>, QueryResult> listener) {
        super("query " + query.name());
        this.query = query;
        this.key = key;
        this.keepsOnFailure = keepsOnFailure;
        this.instant = instant;
        this.stickiness = stickiness;
        this.listener = listener;
    }

    /** Leaves the key, and a service's claim, as they are when nothing is found. */
    public QueryTask keepOnFailure() {
        return new QueryTask(query, key, true, instant, stickiness, listener);
    }

    /** Answers in the tick that asks, outside the budget. */
    public QueryTask atOnce() {
        return new QueryTask(query, key, keepsOnFailure, true, stickiness, listener);
    }

    /**
     * Tests what the key holds along with the new items, and keeps it while it passes the filters and is nearly the best.
     * A point must also lie in the area that the generator now covers, and an actor must be generated again.
     *
     * @param fraction from 0 to 1: with 0.2 it needs 80% of the best score, and with 1 any score will do
     */
    public QueryTask sticky(double fraction) {
        return new QueryTask(
                query,
                key,
                keepsOnFailure,
                instant,
                Require.between("the fraction of sticky", fraction, 0, 1),
                listener);
    }

    /** Adds a listener for each answer, found or not, called once the key is written. The result is valid only during the call. */
    public QueryTask onResult(BiConsumer<TaskContext<?>, QueryResult> listener) {
        return new QueryTask(
                query,
                key,
                keepsOnFailure,
                instant,
                stickiness,
                this.listener.andThen(Require.notNull("listener", listener)));
    }

    /**
     * A service that asks on entry and then every so many seconds, but never before its last answer. It never ends. If
     * the query is {@linkplain Query#claiming claiming}, it holds a claim on what it wrote, and clears the key on exit.
     */
    public Behavior<Object> every(double seconds) {
        return every(seconds, 0);
    }

    /** The same with each interval longer or shorter by up to {@code jitter} seconds, which is at most the interval. */
    public Behavior<Object> every(double seconds, double jitter) {
        Require.between(
                "the jitter of " + name(), jitter, 0, Require.notNegative("the interval of " + name(), seconds));
        return new Behavior<>(name()) {
            @Override
            protected Task<Object> assemble(Assembly<Object> assembly) {
                return new RepeatingQueryRunner(declareTo(assembly), assembly, seconds, jitter);
            }
        };
    }

    /**
     * Runs the query and, unless that fails, a behavior whose result becomes its own. If the query is {@linkplain
     * Query#claiming claiming}, it holds a claim on the choice until it exits, and then clears the key.
     */
    public <P> Behavior<P> then(Behavior<? super P> body) {
        Require.notNull("body", body);
        return new Behavior<>(name()) {
            @Override
            protected Task<P> assemble(Assembly<P> assembly) {
                Child child = assembly.child(body);
                return new SingleQueryRunner<>(declareTo(assembly), assembly, child);
            }
        };
    }

    @Override
    protected Task<Object> assemble(Assembly<Object> assembly) {
        if (query.plan.spacing.isPresent()) {
            assembly.error("the claim would end as soon as it was made: add .then(behavior) or .every(seconds)");
        }
        return new SingleQueryRunner<>(declareTo(assembly), assembly, null);
    }

    /** Declares what the task needs and does, and returns it as the machinery takes it. */
    private QueryTaskSettings declareTo(Assembly<?> assembly) {
        query.declareTo(assembly, key);
        assembly.settings(query.settings(), keepsOnFailure, instant, stickiness, listener);
        return new QueryTaskSettings(
                query.plan,
                key,
                keepsOnFailure,
                instant,
                stickiness < 0 ? OptionalDouble.empty() : OptionalDouble.of(stickiness),
                listener,
                world -> world.system(Queries.class).services);
    }
}
