package dev.vigil.query.internal.task;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Child;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.query.internal.job.QueryJob;
import org.jspecify.annotations.Nullable;

/** Asks once, and then runs its body if it has one. */
public final class SingleQueryRunner<P> extends QueryRunner<P> {
    private final @Nullable Child body;
    private final Slot.OfInt answered;
    private final String failure;

    public SingleQueryRunner(QueryTaskSettings options, Assembly<P> assembly, @Nullable Child body) {
        super(options, assembly);
        this.body = body;
        answered = assembly.perRun().intSlot();
        failure = "query '" + query + "' found nothing";
    }

    @Override
    public Status tick(TaskContext<P> context) {
        if (answered.get(context) == 0) {
            QueryJob job = job(context);
            Status answer = job.asked ? collect(context, job) : ask(context, job);
            if (answer != Status.SUCCESS) {
                return answer == Status.RUNNING ? context.sleep() : context.fail(failure);
            }
            answered.set(context, 1);
        }
        Status status = body == null ? Status.SUCCESS : body.tick();
        return status == Status.RUNNING ? context.sleep() : status;
    }

    @Override
    public void explainChild(TaskContext<P> context, Child child, Explanation out) {
        out.line(
                "query '" + query + "' " + (answered.get(context) == 0 ? "has no answer yet" : "found a place for it"));
    }
}
