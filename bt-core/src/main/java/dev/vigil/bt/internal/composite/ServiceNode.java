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
import dev.vigil.agent.internal.spi.Unlisted;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.bt.internal.analysis.BranchExplainer;
import dev.vigil.bt.internal.node.NodeTraits;
import dev.vigil.bt.internal.node.Nodes;
import java.util.List;

/** Runs a service for as long as a branch runs. */
public final class ServiceNode<P> extends Behavior<P> implements Unlisted {
    private final Behavior<? super P> service;
    private final Behavior<? super P> branch;

    public ServiceNode(Behavior<? super P> service, Behavior<? super P> branch) {
        super("with service");
        this.service = Require.notNull("service", service);
        this.branch = Require.notNull("branch", branch);
    }

    @Override
    protected Task<P> assemble(Assembly<P> assembly) {
        assembly.kind("parallel");
        return new Run<>(assembly.perRun().intSlot(), assembly.child(service), assembly.child(branch));
    }

    static final class Run<P> implements Task<P>, NodeTraits {
        private final Slot.OfInt ended;
        private final Child service;
        private final Child branch;

        Run(Slot.OfInt ended, Child service, Child branch) {
            this.ended = ended;
            this.service = service;
            this.branch = branch;
        }

        @Override
        public Status tick(TaskContext<P> context) {
            if (ended.get(context) == 0 && service.tick() != Status.RUNNING) {
                ended.set(context, 1);
            }
            return Nodes.relay(context, branch.tick());
        }

        @Override
        public void explainChild(TaskContext<P> context, Child child, Explanation out) {
            if (child == service) {
                out.line(
                        ended.get(context) == 0
                                ? "it serves " + BranchExplainer.label(Nodes.view(branch))
                                : "it has ended");
            } else {
                out.line("it runs with the service " + service.name());
            }
        }

        @Override
        public boolean neverFails(List<NodeView> views) {
            return Nodes.neverFails(views.get(1));
        }

        @Override
        public boolean isInstant(List<NodeView> views) {
            return Nodes.isInstant(views.get(1));
        }

        @Override
        public NodeView passage(List<NodeView> views) {
            return views.get(1);
        }

        @Override
        public Shape shape() {
            return Shape.SERVICE;
        }
    }
}
