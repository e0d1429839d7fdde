package dev.vigil.query.internal.task;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.query.internal.job.QueryJob;
import org.jspecify.annotations.Nullable;

/** Asks on a timer, and when the actor that it chose is gone. It never ends. */
public final class RepeatingQueryRunner extends QueryRunner<Object> {
    private final Slot.Timer next;
    private final double interval;
    private final double jitter;
    private final @Nullable ActorKey actorKey;

    public RepeatingQueryRunner(QueryTaskSettings options, Assembly<Object> assembly, double interval, double jitter) {
        super(options, assembly);
        assembly.settings(interval, jitter);
        next = assembly.perRun().timer();
        this.interval = interval;
        this.jitter = jitter;
        actorKey = options.key() instanceof ActorKey key ? key : null;
    }

    @Override
    public Status tick(TaskContext<Object> context) {
        QueryJob job = job(context);
        if (job.asked) {
            collect(context, job);
        }
        if (!job.asked && next.isDue(context)) {
            next.repeat(
                    context,
                    jitter == 0 ? interval : interval + context.random().between(-jitter, jitter));
            ask(context, job);
        } else if (!job.asked && missesActor(context, job)) {
            ask(context, job);
        }
        if (job.asked) {
            return context.sleep();
        }
        if (missesActor(context, job)) {
            return Status.RUNNING;
        }
        if (actorKey != null) {
            context.sleepUntilChanged(actorKey);
        }
        return next.sleep(context);
    }

    private boolean missesActor(TaskContext<Object> context, QueryJob job) {
        return actorKey != null && job.last.hasChoice() && !context.isSet(actorKey);
    }
}
