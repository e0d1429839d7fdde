package dev.vigil.bt.internal.decorator;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.NodeView;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.bt.internal.node.Nodes;
import java.util.List;

/** Aborts its child and fails once the time is up. */
public final class TimeLimitNode<P> extends StockDecorator<P> {
    private static final String TIME_IS_UP = "its time limit ran out";

    private final double seconds;

    public TimeLimitNode(double seconds, Behavior<? super P> child) {
        super("time limit", child);
        this.seconds = Require.notNegative("a time limit", seconds);
    }

    @Override
    Run<P> wrap(Assembly<P> assembly, Child child) {
        return new TimedRun<P>(assembly, seconds) {
            @Override
            public Status tick(TaskContext<P> context) {
                if (end.isDue(context)) {
                    // Asked before the tick, so that nothing new starts if an uninterruptible stretch ends in it.
                    child.mayInterrupt();
                }
                Status status = child.tick();
                if (status != Status.RUNNING) {
                    return status;
                }
                return end.isDue(context) && Nodes.abort(child, TIME_IS_UP)
                        ? context.fail(TIME_IS_UP)
                        : end.sleep(context);
            }

            @Override
            public void explain(TaskContext<P> context, Explanation out) {
                double due = endTime(context);
                out.remark(out.timeUntil(due) + " left").withTimer(due - seconds, due);
            }

            @Override
            public boolean neverFails(List<NodeView> children) {
                return isInstant(children) && super.neverFails(children);
            }
        };
    }
}
