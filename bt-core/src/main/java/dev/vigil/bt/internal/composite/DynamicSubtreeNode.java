package dev.vigil.bt.internal.composite;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.ObjectKey;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.agent.internal.spi.NodeView;
import dev.vigil.agent.internal.spi.SavedSlots;
import dev.vigil.bt.internal.node.KeyedSelector;
import dev.vigil.bt.internal.node.NodeTraits;
import dev.vigil.bt.internal.node.Nodes;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs the option that a key picks. */
public final class DynamicSubtreeNode<P> extends Behavior<P> {
    private final ObjectKey<?> key;
    private final List<Behavior<? super P>> options;

    public DynamicSubtreeNode(ObjectKey<?> key, List<Behavior<? super P>> options) {
        super("subtree from " + key.name());
        this.key = key;
        this.options = options;
    }

    @Override
    protected Task<P> assemble(Assembly<P> assembly) {
        assembly.kind("selector");
        assembly.uses(key);
        Child[] children = Nodes.alternatives(assembly, "dynamic subtree", options);
        Set<String> names = new HashSet<>();
        for (Child child : children) {
            if (!names.add(child.name().toLowerCase(Locale.ROOT))) {
                assembly.error(
                        "two options are named '" + child.name() + "': give each a name of its own with tree(...)");
            }
        }
        return new Run(children, assembly.perRun().intSlot());
    }

    private int pick(TaskContext<?> context) {
        Object value = context.get(key);
        String name = value instanceof Enum<?> constant ? constant.name() : value instanceof String text ? text : null;
        for (int i = 0; i < options.size(); i++) {
            if (options.get(i) == value || options.get(i).name().equalsIgnoreCase(name)) {
                return i;
            }
        }
        return -1;
    }

    private final class Run implements Task<P>, NodeTraits, KeyedSelector, SavedSlots.Checker {
        private final Child[] children;
        private final Slot.OfInt current;
        private final String changed = key + " changed";
        private final String none = key + " picks none of its options";

        Run(Child[] children, Slot.OfInt current) {
            this.children = children;
            this.current = current;
        }

        @Override
        public int picked(NodeView self) {
            return pick(DeciderContext.of(self.child()).context());
        }

        @Override
        public String obstacle(NodeView self) {
            return none + " (it is " + DeciderContext.of(self.child()).context().describe(key) + ")";
        }

        @Override
        public void explain(TaskContext<P> context, Explanation out) {
            if (pick(context) != current.get(context)) {
                out.remark(changed + ", so a switch is due as soon as it is allowed");
            }
        }

        @Override
        public boolean accepts(SavedSlots saved) {
            int picked = saved.get(current);
            return picked >= -1 && picked < children.length && saved.runsAtMost(children, picked);
        }

        @Override
        public void explainChild(TaskContext<P> context, Child child, Explanation out) {
            int picked = pick(context);
            String option = picked < 0 ? "nothing" : children[picked] == child ? "it" : children[picked].name();
            out.line(key + " is " + context.describe(key) + ", which picks " + option);
        }

        @Override
        public void enter(TaskContext<P> context) {
            current.set(context, pick(context));
        }

        @Override
        public Status tick(TaskContext<P> context) {
            context.sleepUntilChanged(key);
            DeciderContext node = DeciderContext.of(context);
            boolean waits = !node.isResuming() && !follow(context);
            Status status = tickCurrent(context);
            int before = current.get(context);
            boolean again = waits && status == Status.RUNNING && !node.isYielding();
            return again && follow(context) && current.get(context) != before ? tickCurrent(context) : status;
        }

        private Status tickCurrent(TaskContext<P> context) {
            return current.get(context) < 0 ? context.fail(none) : children[current.get(context)].tick();
        }

        /** Switches to the option that the key picks. Returns false if that has to wait. */
        private boolean follow(TaskContext<P> context) {
            int running = current.get(context);
            int picked = pick(context);
            if (picked != running && running >= 0 && !Nodes.abort(children[running], changed)) {
                return false;
            }
            current.set(context, picked);
            return true;
        }

        @Override
        public boolean neverFails(List<NodeView> views) {
            return false;
        }

        @Override
        public @Nullable NodeView passage(List<NodeView> views) {
            return null;
        }
    }
}
