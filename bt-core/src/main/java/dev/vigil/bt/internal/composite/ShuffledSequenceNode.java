package dev.vigil.bt.internal.composite;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.SavedSlots;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.bt.internal.node.NodeTraits;
import dev.vigil.bt.internal.node.Nodes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Runs children in a drawn order until one fails. */
public final class ShuffledSequenceNode<P> extends Behavior<P> {
    private final List<Behavior<? super P>> steps;

    public ShuffledSequenceNode(List<Behavior<? super P>> steps) {
        super("shuffled sequence");
        this.steps = steps;
    }

    @Override
    protected Task<P> assemble(Assembly<P> assembly) {
        assembly.kind("sequence");
        return new Run<>(assembly, Nodes.alternatives(assembly, name(), steps));
    }

    static final class Run<P> implements Task<P>, NodeTraits, SavedSlots.Checker {
        private final Child[] children;
        private final ShuffledOrder shuffle;
        private final int[] order;
        private final Slot.OfInt place;

        Run(Assembly<P> assembly, Child[] children) {
            this.children = children;
            shuffle = new ShuffledOrder(assembly, ShuffledOrder.even(children.length));
            order = new int[children.length];
            place = assembly.perRun().intSlot();
        }

        @Override
        public void enter(TaskContext<P> context) {
            shuffle.draw(context);
        }

        @Override
        public Status tick(TaskContext<P> context) {
            shuffle.arrange(context, order);
            for (int at = place.get(context); at < children.length; at = place.add(context, 1)) {
                Status status = children[order[at]].tick();
                if (status != Status.SUCCESS) {
                    return Nodes.relay(context, status);
                }
            }
            return Status.SUCCESS;
        }

        @Override
        public boolean accepts(SavedSlots saved) {
            int at = saved.get(place);
            return at >= 0 && at < children.length && saved.runsAtMost(children, shuffle.arranged(saved)[at]);
        }

        @Override
        public void explainChild(TaskContext<P> context, Child child, Explanation out) {
            int[] drawn = new int[children.length];
            shuffle.arrange(context, drawn);
            List<Child> steps = new ArrayList<>();
            Arrays.stream(drawn).forEach(step -> steps.add(children[step]));
            out.line(Text.step(steps, child, place.get(context)));
        }

        @Override
        public Shape shape() {
            return Shape.SHUFFLED_SEQUENCE;
        }
    }
}
