package dev.vigil.bt.internal.composite;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.NodeView;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.bt.internal.node.NodeTraits;
import dev.vigil.bt.internal.node.Nodes;
import java.util.List;

/** Runs a main child, with a background that starts again whenever it ends. */
public final class SimpleParallelNode<P> extends Behavior<P> {
    private final Behavior<? super P> main;
    private final Behavior<? super P> background;
    private final boolean delayed;

    public SimpleParallelNode(Behavior<? super P> main, Behavior<? super P> background, boolean delayed) {
        super("simple parallel");
        this.main = Require.notNull("main", main);
        this.background = Require.notNull("background", background);
        this.delayed = delayed;
    }

    @Override
    protected Task<P> assemble(Assembly<P> assembly) {
        assembly.kind("parallel");
        assembly.settings(delayed);
        return new Run<>(assembly, assembly.child(main), assembly.child(background), delayed);
    }

    static final class Run<P> implements Task<P>, NodeTraits {
        private static final int SUCCEEDED = 1;
        private static final int FAILED = 2;

        private final Child main;
        private final Child background;
        private final boolean delayed;
        private final Slot.OfInt result;
        private final Slot.OfLong lastStart;

        Run(Assembly<P> assembly, Child main, Child background, boolean delayed) {
            this.main = main;
            this.background = background;
            this.delayed = delayed;
            result = assembly.perRun().intSlot();
            lastStart = assembly.perRun().longSlot();
        }

        @Override
        public Status tick(TaskContext<P> context) {
            if (result.get(context) == 0) {
                Status status = main.tick();
                if (status == Status.RUNNING) {
                    return tickBackground(context);
                }
                result.set(context, status == Status.SUCCESS ? SUCCEEDED : FAILED);
            }
            if (background.isRunning() && (delayed || !background.mayInterrupt())) {
                background.tick();
            }
            if (delayed ? background.isRunning() : !Nodes.abort(background, "the main child ended")) {
                return context.sleep();
            }
            return result.get(context) == SUCCEEDED ? Status.SUCCESS : Status.FAILURE;
        }

        @Override
        public void explainChild(TaskContext<P> context, Child child, Explanation out) {
            if (child == main) {
                out.line(main.isRunning() ? "it is the main child" : "it has ended, and the background is finishing");
            } else {
                out.line("it is the background of " + main.name() + (child.isRunning() ? "" : ", between two passes"));
            }
        }

        private Status tickBackground(TaskContext<P> context) {
            while (background.isRunning() || Nodes.mayStartPass(context, lastStart)) {
                if (background.tick() == Status.RUNNING) {
                    return context.sleep();
                }
            }
            return Status.RUNNING;
        }

        @Override
        public boolean neverFails(List<NodeView> views) {
            return Nodes.neverFails(views.get(0));
        }

        @Override
        public boolean isInstant(List<NodeView> views) {
            return Nodes.isInstant(views.get(0));
        }

        @Override
        public Shape shape() {
            return Shape.PARALLEL;
        }
    }
}
