package dev.vigil.bt.internal.decorator;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.NodeView;
import dev.vigil.bt.internal.node.Nodes;
import java.util.List;

/** Runs its child again for as long as it ends in one way, starting at most one pass in an update. */
public final class LoopNode<P> extends StockDecorator<P> {
    public static final int FOREVER = 0;

    private final int limit;
    private final Status again;
    private final Status otherwise;

    /**
     * Makes a loop.
     *
     * @param again the child's result that starts another pass; also the loop's result at the limit
     * @param otherwise the loop's result when the child ends in the other way
     */
    public LoopNode(String name, int limit, Status again, Status otherwise, Behavior<? super P> child) {
        super(name, child);
        this.limit = limit;
        this.again = again;
        this.otherwise = otherwise;
    }

    @Override
    Run<P> wrap(Assembly<P> assembly, Child child) {
        assembly.settings(limit, again, otherwise);
        Slot.OfInt passes = assembly.perRun().intSlot();
        Slot.OfLong lastStart = assembly.perRun().longSlot();
        return new Run<P>() {
            @Override
            public Status tick(TaskContext<P> context) {
                while (child.isRunning() || Nodes.mayStartPass(context, lastStart)) {
                    Status status = child.tick();
                    if (status != again) {
                        return status == Status.RUNNING ? context.sleep() : otherwise;
                    }
                    if (limit != FOREVER && passes.add(context, 1) >= limit) {
                        return again;
                    }
                }
                return Status.RUNNING;
            }

            @Override
            public void explain(TaskContext<P> context, Explanation out) {
                if (limit != FOREVER) {
                    out.remark("pass " + (passes.get(context) + 1) + " of " + limit);
                }
            }

            @Override
            public void explainChild(TaskContext<P> context, Child body, Explanation out) {
                if (!body.isRunning()) {
                    out.line("it has ended, and starts again in the next update");
                }
            }

            @Override
            public boolean neverFails(List<NodeView> children) {
                return (otherwise == Status.SUCCESS && limit == FOREVER) || Run.super.neverFails(children);
            }

            @Override
            public boolean isInstant(List<NodeView> children) {
                return limit == 1 && Run.super.isInstant(children);
            }
        };
    }
}
