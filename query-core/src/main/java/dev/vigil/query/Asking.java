package dev.vigil.query;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the ways to run a {@link QueryTask} share: holding a {@link Job}, asking, and delivering the answer. */
abstract class Asking<P> implements Task<P> {
    final Query query;
    private final QueryTask options;
    private final Slot.OfInt jobNumber;

    Asking(QueryTask options, Assembly<P> assembly) {
        this.options = options;
        query = options.query;
        jobNumber = assembly.perRun().intSlot();
        query.needs.declareTo(assembly);
        assembly.writes(options.key);
        assembly.structure(query.structure());
        assembly.settings(
                query.settings(), options.keepsOnFailure, options.instant, options.stickiness, options.listener);
    }

    private static Queries system(TaskContext<?> context) {
        return context.world().system(Queries.class);
    }

    final Job job(TaskContext<P> context) {
        return Objects.requireNonNull(system(context).job(context.agent(), jobNumber.get(context)));
    }

    @Override
    public final void enter(TaskContext<P> context) {
        hold(context, system(context).openJob(context.agent(), query));
    }

    private void hold(TaskContext<P> context, Job job) {
        jobNumber.set(context, job.number);
        job.held = true;
        context.hold(job);
    }

    @Override
    public final void restored(TaskContext<P> context) {
        Job job = system(context).job(context.agent(), jobNumber.get(context));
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
        Job job = system(context).job(context.agent(), jobNumber.get(context));
        if (job != null && job.choice.owner != null) {
            context.clear(options.key);
        }
    }

    /** Returns as {@link #collect} does. */
    final Status ask(TaskContext<P> context, Job job) {
        if (query.spacing >= 0 && context.actor().isDead()) {
            // A corpse must not keep a place from the living.
            write(context, job, null);
            return Status.FAILURE;
        }
        job.question.ask(context);
        if (options.stickiness >= 0) {
            job.question.defend(context, options.key, options.stickiness);
        }
        job.asked = true;
        return proceed(context, job);
    }

    private Status proceed(TaskContext<P> context, Job job) {
        Queries system = job.question.system;
        if (system.hasBudget() && !options.instant) {
            system.queue.add(job);
            return Status.RUNNING;
        }
        system.countWork(job.work().survey().advance(Long.MAX_VALUE));
        return collect(context, job);
    }

    /** Delivers the answer to what was asked, if it is ready, and returns whether anything was found; or else running. */
    final Status collect(TaskContext<P> context, Job job) {
        if (job.needsWork()) {
            return Status.RUNNING;
        }
        QueryResult result = job.work();
        if (!result.settle()) {
            return proceed(context, job);
        }
        boolean found = result.isFound();
        job.last.set(result.survey().tally);
        job.question.system.reports.publish(context.agent(), result);
        if (found || !options.keepsOnFailure) {
            write(context, job, result.ranking.chosen);
        }
        options.listener.accept(context, result);
        job.endQuestion();
        return found ? Status.SUCCESS : Status.FAILURE;
    }

    private void write(TaskContext<P> context, Job job, @Nullable QueryItem item) {
        if (query.spacing >= 0) {
            job.claim(item);
        }
        if (item == null) {
            context.clear(options.key);
        } else if (options.key instanceof PointKey key) {
            context.set(key, item.position);
        } else if (item.actor != null) {
            context.set((ActorKey) options.key, item.actor);
        } else {
            throw new IllegalStateException(
                    "query '" + query + "' chose a point, though its generator says that it gives actors");
        }
    }

    @Override
    public final void explain(TaskContext<P> context, Explanation out) {
        Job job = job(context);
        if (job.asked) {
            out.remark(
                    job.result == null ? "queued for the budget" : job.needsWork() ? "part-way through" : "answered");
        }
        if (!job.last.isEmpty()) {
            out.line(job.last.describe(query));
        }
    }
}
