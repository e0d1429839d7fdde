package dev.vigil.bt.internal.analysis;

import dev.vigil.agent.Explanation;
import dev.vigil.agent.internal.spi.NodeView;
import dev.vigil.bt.internal.node.ConditionGate;
import dev.vigil.bt.internal.node.Gate;
import dev.vigil.bt.internal.node.KeyedSelector;
import dev.vigil.bt.internal.node.NodeTraits;
import dev.vigil.bt.internal.node.Nodes;
import dev.vigil.bt.internal.node.PrioritySelector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** Says why a branch that a selector has passed is not running. */
public final class BranchExplainer {
    private BranchExplainer() {}

    public static void explain(NodeView branch, Predicate<Gate<?>> aboutToFire, Explanation out) {
        explain("not " + label(branch) + ": ", branch, aboutToFire, out);
    }

    /** {@code not} starts the line about the branch itself. */
    public static void explain(String not, NodeView branch, Predicate<Gate<?>> aboutToFire, Explanation out) {
        List<Gate<?>> open = new ArrayList<>();
        NodeView node = branch;
        for (NodeView next = branch; next != null; next = Nodes.passage(node)) {
            node = next;
            if (node != branch && !isWanted(node)) {
                out.line(not + "'"
                        + Objects.requireNonNull(node.parent()).child().name() + "' would not run it now");
                return;
            }
            if (node.task() instanceof Gate<?> gate) {
                if (!gate.peek()) {
                    gate.explainObstacle(not, out);
                    return;
                }
                open.add(gate);
            }
        }
        Optional<Gate<?>> due = open.stream().filter(aboutToFire).findFirst();
        // A guard is the likelier culprit: a cooldown that is over may never have run.
        Optional<Gate<?>> powerless = open.stream()
                .filter(gate -> !gate.abortsLowerPriority)
                .min(Comparator.comparing(gate -> !(gate instanceof ConditionGate)));
        if (due.isPresent()) {
            out.line(not + due.get().opened + ", so an abort is due as soon as it is allowed");
        } else if (powerless.isPresent()) {
            out.line(not + powerless.get().powerless());
        } else if (node.task() instanceof PrioritySelector) {
            node.children().forEach(option -> explain(option, aboutToFire, out));
        } else if (node.task() instanceof KeyedSelector dynamic) {
            int picked = dynamic.picked(node);
            if (picked < 0) {
                out.line(not + dynamic.obstacle(node));
            } else {
                explain(node.children().get(picked), aboutToFire, out);
            }
        } else if (Nodes.passages(node).stream().anyMatch(BranchExplainer::isWanted)) {
            Nodes.passages(node).stream()
                    .filter(BranchExplainer::isWanted)
                    .forEach(option -> explain(option, aboutToFire, out));
        } else {
            out.line(not + "it failed" + (open.isEmpty() ? "" : ", and is tried again when its guard next turns true"));
        }
    }

    private static boolean isWanted(NodeView child) {
        BooleanSupplier exposure = child.exposure();
        return exposure == null || exposure.getAsBoolean();
    }

    /** What to call a branch: the first name that its author gave, or else its first leaf, or a selector's options. */
    public static String label(NodeView branch) {
        List<NodeView> children = branch.children();
        if (branch.isRenamed() || children.isEmpty()) {
            return branch.child().name();
        }
        if (branch.task() instanceof PrioritySelector) {
            String first = label(children.get(0));
            return children.size() == 1
                    ? first
                    : first + " or "
                            + (children.size() == 2 && !first.contains(" or ") ? label(children.get(1)) : "others");
        }
        NodeView next = Nodes.passage(branch);
        boolean composite = branch.task() instanceof NodeTraits && !(branch.task() instanceof KeyedSelector);
        return next != null
                ? label(next)
                : composite ? label(children.get(0)) : branch.child().name();
    }
}
