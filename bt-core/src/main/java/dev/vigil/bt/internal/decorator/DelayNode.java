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

/** Waits before it enters its child. */
public final class DelayNode<P> extends StockDecorator<P> {
    private final double seconds;

    public DelayNode(double seconds, Behavior<? super P> child) {
        super("delay", child);
        this.seconds = Require.notNegative("a delay", seconds);
    }

    @Override
    Run<P> wrap(Assembly<P> assembly, Child child) {
        return new TimedRun<P>(assembly, seconds) {
            @Override
            public Status tick(TaskContext<P> context) {
                return end.isDue(context) ? Nodes.relay(context, child.tick()) : end.sleep(context);
            }

            @Override
            public void explain(TaskContext<P> context, Explanation out) {
                if (!end.isDue(context)) {
                    double due = endTime(context);
                    out.remark("starts " + child.name() + " in " + out.timeUntil(due))
                            .withTimer(due - seconds, due);
                }
            }

            @Override
            public void explainChild(TaskContext<P> context, Child delayed, Explanation out) {
                explain(context, out);
            }

            @Override
            public boolean isInstant(List<NodeView> children) {
                return false;
            }
        };
    }
}
