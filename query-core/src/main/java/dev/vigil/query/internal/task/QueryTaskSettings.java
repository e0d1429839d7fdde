package dev.vigil.query.internal.task;

import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Key;
import dev.vigil.agent.TaskContext;
import dev.vigil.query.QueryResult;
import dev.vigil.query.internal.plan.QueryPlan;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * What a {@link dev.vigil.query.QueryTask} says.
 *
 * @param stickiness the fraction of the best score by which the former choice may trail; empty if it is not defended
 * @param services finds the parts of a world
 */
public record QueryTaskSettings(
        QueryPlan query,
        Key key,
        boolean keepsOnFailure,
        boolean instant,
        OptionalDouble stickiness,
        BiConsumer<TaskContext<?>, QueryResult> listener,
        Function<AiWorld, QueryServices> services) {}
