package dev.vigil.bt;

import dev.vigil.agent.Explanation;
import dev.vigil.agent.internal.NodeView;
import java.util.function.Predicate;

/** Says why a branch that a selector has passed is not running. */
final class Obstacles {
    private Obstacles() {}

    static void explain(NodeView branch, Predicate<Gate<?>> aboutToFire, Explanation out) {
        Gate<?> open = null;
        NodeView node = branch;
        for (NodeView next = branch; next != null; next = Nodes.passage(node)) {
            node = next;
            if (node.task() instanceof Gate<?> gate) {
                if (!gate.peek()) {
                    out.line("not " + label(branch) + ": " + gate.obstacle());
                    return;
                }
                open = open == null || aboutToFire.test(gate) ? gate : open;
            }
        }
        if (open != null && aboutToFire.test(open)) {
            out.line("not " + label(branch) + ": " + open.opened + ", so an abort is due as soon as it is allowed");
        } else if (open != null && !open.abortsLowerPriority) {
            out.line("not " + label(branch) + ": " + open.powerless());
        } else if (node.task() instanceof SelectorRun<?>) {
            node.children().forEach(option -> explain(option, aboutToFire, out));
        } else {
            out.line("not " + label(branch) + ": it failed"
                    + (open == null ? "" : ", and its guard has not turned true since"));
        }
    }

    /** The name of the first node in a branch that is more than a guard, a decorator or a sequence. */
    static String label(NodeView branch) {
        NodeView node = branch;
        for (NodeView next = Nodes.passage(node); next != null && isPlumbing(node); next = Nodes.passage(node)) {
            node = next;
        }
        return node.child().name();
    }

    private static boolean isPlumbing(NodeView node) {
        return node.task() instanceof Traits
                || (node.isSequence() && node.child().name().equals("sequence"));
    }
}
