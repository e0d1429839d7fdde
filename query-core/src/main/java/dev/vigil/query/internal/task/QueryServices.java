package dev.vigil.query.internal.task;

import dev.vigil.agent.Agent;
import dev.vigil.query.QueryResult;
import dev.vigil.query.internal.job.JobRegistry;
import dev.vigil.query.internal.job.QueryScheduler;
import java.util.function.BiConsumer;

/**
 * The parts of a world that a query task works with.
 *
 * @param publisher is given every answer, for the reports and the trace
 */
public record QueryServices(JobRegistry jobs, QueryScheduler scheduler, BiConsumer<Agent<?>, QueryResult> publisher) {}
