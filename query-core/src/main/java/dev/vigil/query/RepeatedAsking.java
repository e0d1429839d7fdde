package dev.vigil.query;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;

/** Asks on a timer, and never ends. */
final class RepeatedAsking extends Asking<Object> {
    private final Slot.Timer next;
    private final double interval;
    private final double jitter;

    RepeatedAsking(QueryTask options, Assembly<Object> assembly, double interval, double jitter) {
        super(options, assembly);
        next = assembly.perRun().timer();
        this.interval = interval;
        this.jitter = jitter;
    }

    @Override
    public Status tick(TaskContext<Object> context) {
        Job job = job(context);
        if (job.asked) {
            collect(context, job);
        }
        if (!job.asked && next.isDue(context)) {
            next.repeat(
                    context,
                    jitter == 0 ? interval : interval + context.random().between(-jitter, jitter));
            ask(context, job);
        }
        return job.asked ? context.sleep() : next.sleep(context);
    }
}
