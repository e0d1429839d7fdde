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
import dev.vigil.bt.internal.node.NodeTraits;
import dev.vigil.bt.internal.node.Nodes;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs children side by side until enough have succeeded, or too many have failed. */
public final class ParallelNode<P> extends Behavior<P> {
    private final int needed;
    private final List<Behavior<? super P>> branches;

    public ParallelNode(int needed, List<Behavior<? super P>> branches) {
        super("parallel");
        this.needed = needed;
        this.branches = branches;
    }

    @Override
    protected Task<P> assemble(Assembly<P> assembly) {
        if (branches.isEmpty() || branches.size() > Long.SIZE) {
            assembly.error("a parallel needs at least one child, and has at most " + Long.SIZE);
        } else if (needed < 1 || needed > branches.size()) {
            assembly.error("it needs " + needed + " of " + branches.size() + " children to succeed: ask for 1 to "
                    + branches.size());
        }
        return new Run<>(
                assembly, needed, branches.stream().map(assembly::child).toArray(Child[]::new));
    }

    static final class Run<P> implements Task<P>, NodeTraits {
        private final int needed;
        private final Child[] children;
        // A bit for each child.
        private final Slot.OfLong succeeded;
        private final Slot.OfLong failed;

        Run(Assembly<P> assembly, int needed, Child[] children) {
            this.needed = needed;
            this.children = children;
            succeeded = assembly.perRun().longSlot();
            failed = assembly.perRun().longSlot();
            assembly.kind("parallel");
            assembly.detail("needs " + needed + " of " + children.length);
            assembly.structure(String.valueOf(needed));
            assembly.settings(needed);
        }

        @Override
        public Status tick(TaskContext<P> context) {
            for (int i = 0; i < children.length; i++) {
                if (outcome(context) != Status.RUNNING) {
                    // Only uninterruptible work goes on once the outcome is settled.
                    if (children[i].isRunning() && !children[i].mayInterrupt()) {
                        children[i].tick();
                    }
                } else if (((succeeded.get(context) | failed.get(context)) & (1L << i)) == 0) {
                    Status status = children[i].tick();
                    Slot.OfLong ended = status == Status.SUCCESS ? succeeded : failed;
                    ended.set(context, ended.get(context) | (status == Status.RUNNING ? 0 : 1L << i));
                }
            }
            return outcome(context) == Status.RUNNING || !abortRest() ? context.sleep() : outcome(context);
        }

        @Override
        public void explainChild(TaskContext<P> context, Child child, Explanation out) {
            long bit = 1L << Arrays.asList(children).indexOf(child);
            if (((succeeded.get(context) | failed.get(context)) & bit) != 0) {
                out.line(
                        "it has " + ((failed.get(context) & bit) != 0 ? "failed" : "succeeded") + ", and others go on");
            } else if (outcome(context) != Status.RUNNING) {
                out.line("the outcome is settled, and only uninterruptible work goes on");
            }
        }

        private Status outcome(TaskContext<P> context) {
            if (Long.bitCount(succeeded.get(context)) >= needed) {
                return Status.SUCCESS;
            }
            return Long.bitCount(failed.get(context)) > children.length - needed ? Status.FAILURE : Status.RUNNING;
        }

        /** Returns whether none is left running. */
        private boolean abortRest() {
            boolean all = true;
            for (int i = children.length - 1; i >= 0; i--) {
                all &= Nodes.abort(children[i], "the outcome of its parallel was settled");
            }
            return all;
        }

        @Override
        public boolean neverFails(List<NodeView> views) {
            return views.stream().filter(Nodes::neverFails).count() >= needed;
        }

        @Override
        public Shape shape() {
            return Shape.PARALLEL;
        }

        @Override
        public @Nullable NodeView passage(List<NodeView> views) {
            return null;
        }
    }
}
