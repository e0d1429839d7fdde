package dev.vigil.bt.internal.node;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.Decider;
import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.agent.internal.spi.NodeView;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What this module's nodes have in common. */
public final class Nodes {
    private Nodes() {}

    /** Passes a child's status on, sleeping while it runs: the kernel ticks the running leaf directly. */
    public static Status relay(TaskContext<?> context, Status status) {
        return status == Status.RUNNING ? context.sleep() : status;
    }

    /** Aborts a child, unless uninterruptible work in it must end first. Returns whether it no longer runs. */
    public static boolean abort(Child child, String cause) {
        boolean allowed = child.mayInterrupt();
        if (allowed) {
            child.exit(ExitReason.ABORTED, cause);
        }
        return allowed;
    }

    /** Notes that a pass starts, unless one has started in this update already. */
    public static boolean mayStartPass(TaskContext<?> context, Slot.OfLong lastStart) {
        long now = context.world().exactTime();
        boolean first = lastStart.get(context) != now;
        lastStart.set(context, now);
        return first;
    }

    public static <P> Child[] alternatives(Assembly<P> assembly, String name, List<Behavior<? super P>> children) {
        if (children.isEmpty()) {
            assembly.error("a " + name + " needs at least one child");
        }
        return assembly.alternatives(children).toArray(new Child[0]);
    }

    public static NodeView view(Child node) {
        return DeciderContext.of(node).view();
    }

    public static NodeTraits.Shape shape(NodeView node) {
        return node.task() instanceof NodeTraits traits ? traits.shape() : NodeTraits.Shape.OTHER;
    }

    public static boolean neverFails(NodeView node) {
        return node.task() instanceof NodeTraits traits
                ? traits.neverFails(node.children())
                : node.neverFails() && node.children().stream().allMatch(Nodes::neverFails);
    }

    public static boolean isInstant(NodeView node) {
        return node.task() instanceof NodeTraits traits
                ? traits.isInstant(node.children())
                : node.isInstant() && node.children().stream().allMatch(Nodes::isInstant);
    }

    /** The one child that a lower-priority abort can come from, for any node but a selector. */
    public static @Nullable NodeView passage(NodeView node) {
        List<NodeView> children = node.children();
        if (node.task() instanceof NodeTraits traits) {
            return traits.passage(children);
        }
        boolean decorates = children.size() == 1 && !(node.task() instanceof Decider);
        return decorates || (node.isSequence() && !children.isEmpty()) ? children.get(0) : null;
    }

    /** The {@link #passage}, and the children whose guards a user's node has exposed. */
    public static List<NodeView> passages(NodeView node) {
        NodeView passage = passage(node);
        return node.children().stream()
                .filter(child -> child == passage || child.exposure() != null)
                .collect(Collectors.toList());
    }
}
