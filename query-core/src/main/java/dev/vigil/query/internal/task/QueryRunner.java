package dev.vigil.query.internal.task;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.query.QueryItem;
import dev.vigil.query.internal.job.QueryJob;
import dev.vigil.query.internal.job.QueryScheduler;
import dev.vigil.query.internal.plan.QueryPlan;
import dev.vigil.query.internal.run.QueryExecution;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the ways to run a {@link dev.vigil.query.QueryTask} share: holding a {@link QueryJob}, asking, and delivering the answer. */
abstract class QueryRunner<P> implements Task<P> {
    final QueryPlan query;
    private final QueryTaskSettings options;
    private final Slot.OfInt jobNumber;

    QueryRunner(QueryTaskSettings options, Assembly<P> assembly) {
        this.options = options;
        query = options.query();
        jobNumber = assembly.perRun().intSlot();
    }

    private QueryServices services(TaskContext<?> context) {
        return options.services().apply(context.world());
    }

    final QueryJob job(TaskContext<P> context) {
        return Objects.requireNonNull(services(context).jobs().find(context.agent(), jobNumber.get(context)));
    }

    @Override
    public final void enter(TaskContext<P> context) {
        hold(context, services(context).jobs().open(context.agent(), query));
    }

    private void hold(TaskContext<P> context, QueryJob job) {
        jobNumber.set(context, job.number);
        job.held = true;
        context.hold(job);
    }

    @Override
    public final void restored(TaskContext<P> context) {
        QueryJob job = services(context).jobs().find(context.agent(), jobNumber.get(context));
        if (job != null && !job.held && job.resume(query)) {
            hold(context, job);
        } else {
            enter(context);
            context.agent().wake(job(context));
        }
    }

    /** A key that outlived its claim would send the agent to a spot that another may have taken. */
    @Override
    public final void exit(TaskContext<P> context, ExitReason reason) {
        QueryJob job = services(context).jobs().find(context.agent(), jobNumber.get(context));
        if (job != null && job.choice.owner != null) {
            context.clear(options.key());
        }
    }

    /** Returns as {@link #collect} does. */
    final Status ask(TaskContext<P> context, QueryJob job) {
        if (query.spacing.isPresent() && context.actor().isDead()) {
            // A corpse must not keep a place from the living.
            write(context, job, null);
            return Status.FAILURE;
        }
        job.request.ask(context);
        if (options.stickiness().isPresent()) {
            job.request.defend(context, options.key(), options.stickiness().getAsDouble());
        }
        job.asked = true;
        return proceed(context, job);
    }

    private Status proceed(TaskContext<P> context, QueryJob job) {
        QueryScheduler scheduler = services(context).scheduler();
        if (scheduler.hasBudget() && !options.instant()) {
            scheduler.add(job);
            return Status.RUNNING;
        }
        scheduler.runAtOnce(job);
        return collect(context, job);
    }

    /** Delivers the answer to what was asked, if it is ready, and returns whether anything was found; or else running. */
    final Status collect(TaskContext<P> context, QueryJob job) {
        if (job.needsWork()) {
            return Status.RUNNING;
        }
        QueryExecution execution = job.work();
        if (!execution.settle()) {
            return proceed(context, job);
        }
        boolean found = execution.chosen() != null;
        job.last.set(execution.summary);
        services(context).publisher().accept(context.agent(), execution.result);
        if (found || !options.keepsOnFailure()) {
            write(context, job, execution.chosen());
        }
        options.listener().accept(context, execution.result);
        job.endRequest();
        return found ? Status.SUCCESS : Status.FAILURE;
    }

    private void write(TaskContext<P> context, QueryJob job, @Nullable QueryItem item) {
        if (query.spacing.isPresent()) {
            job.claim(item);
        }
        if (item == null) {
            context.clear(options.key());
        } else if (options.key() instanceof PointKey key) {
            context.set(key, item.position());
        } else if (item.actor() != null) {
            context.set((ActorKey) options.key(), item.actor());
        } else {
            throw new IllegalStateException(
                    "query '" + query + "' chose a point, though its generator says that it gives actors");
        }
    }

    @Override
    public final void explain(TaskContext<P> context, Explanation out) {
        QueryJob job = job(context);
        if (job.asked) {
            out.remark(
                    job.execution == null
                            ? "queued for the budget"
                            : job.needsWork() ? "part-way through" : "answered");
        }
        if (!job.last.isEmpty()) {
            out.line(job.last.describe(query));
        }
    }
}
