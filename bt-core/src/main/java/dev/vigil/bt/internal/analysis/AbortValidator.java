package dev.vigil.bt.internal.analysis;

import dev.vigil.agent.internal.spi.Decider;
import dev.vigil.agent.internal.spi.Grouping;
import dev.vigil.agent.internal.spi.NodeView;
import dev.vigil.bt.internal.node.AbortObserver;
import dev.vigil.bt.internal.node.ConditionGate;
import dev.vigil.bt.internal.node.Gate;
import dev.vigil.bt.internal.node.KeyedSelector;
import dev.vigil.bt.internal.node.NodeTraits;
import dev.vigil.bt.internal.node.Nodes;
import dev.vigil.bt.internal.node.PrioritySelector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Reports a gate that aborts lower priorities from a place where no selector that has any can see it. */
public final class AbortValidator {
    private AbortValidator() {}

    public static void check(NodeView gate) {
        if (!(gate.task() instanceof Gate<?> checked && checked.abortsLowerPriority)) {
            return;
        }
        boolean direct = true;
        boolean inSelector = false;
        NodeView node = gate;
        for (NodeView parent = gate.parent(); parent != null; node = parent, parent = parent.parent()) {
            if (parent.task() instanceof PrioritySelector selector) {
                // The last of a list of such guards has their mode for evenness, and misleads nobody.
                if (selector.hasLowerPriorityThan(node.child()) || observersIn(parent) > observersIn(node)) {
                    return;
                }
                inSelector = true;
            } else if (!(parent.task() instanceof KeyedSelector)
                    && !Nodes.passages(parent).contains(node)) {
                if (!inSelector && (isSequence(parent) || isParallel(parent))) {
                    Consumer<String> report = direct ? gate::error : gate::finding;
                    report.accept(message(gate, parent));
                } else if (isMissed(gate, node, parent)) {
                    gate.finding(message(gate, parent));
                }
                return;
            }
            direct &= parent.task() instanceof Gate<?>;
        }
    }

    private static int observersIn(NodeView node) {
        List<AbortObserver> found = new ArrayList<>();
        AbortObserver.collect(node, 0, found);
        return found.size();
    }

    /** {@code BOTH} still aborts its own branch, so it is a mistake only where there is something else to abort. */
    private static boolean isMissed(NodeView gate, NodeView branch, NodeView barrier) {
        if (!(gate.task() instanceof ConditionGate guard && guard.abortsSelf())) {
            return true;
        }
        List<NodeView> siblings = barrier.children();
        if (mayRankChildren(barrier) && siblings.indexOf(branch) < siblings.size() - 1) {
            return true;
        }
        NodeView node = barrier;
        for (NodeView parent = barrier.parent(); parent != null; node = parent, parent = parent.parent()) {
            if (parent.task() instanceof PrioritySelector selector && selector.hasLowerPriorityThan(node.child())) {
                return true;
            }
        }
        return false;
    }

    /** Whether an author could take its later children for lower priorities. */
    private static boolean mayRankChildren(NodeView node) {
        return !(node.task() instanceof NodeTraits || node.isSequence() || isState(node) || isBrain(node));
    }

    private static String message(NodeView gate, NodeView barrier) {
        String fix = gate.task() instanceof ConditionGate
                ? "use Abort.SELF or Abort.NONE, or move the guard above "
                : "drop abortsLowerPriority(), or move the cooldown above ";
        String name = "'" + barrier.child().name() + "'";
        String rest;
        if (isParallel(barrier)) {
            rest = "under a parallel: " + fix + "the parallel";
        } else if (isSequence(barrier)) {
            rest = (barrier.isSequence() ? "unless it comes first in its sequence: " : "in a shuffled sequence: ")
                    + fix
                    + "the sequence";
        } else if (Nodes.shape(barrier) == NodeTraits.Shape.SERVICE) {
            rest = "in a service: " + fix + "withService";
        } else if (isState(barrier)) {
            rest = "from inside a state tree: " + fix + "the state tree";
        } else if (isBrain(barrier)) {
            rest = "from inside a brain: " + fix + "the brain";
        } else {
            rest = "through " + name + ": " + fix
                    + "that node. In a node of your own, assembly.exposeGuards(child) lets"
                    + " it through to a selector above";
        }
        return "a lower-priority abort can never fire " + rest;
    }

    private static boolean isSequence(NodeView node) {
        return node.isSequence() || Nodes.shape(node) == NodeTraits.Shape.SHUFFLED_SEQUENCE;
    }

    private static boolean isParallel(NodeView node) {
        return Nodes.shape(node) == NodeTraits.Shape.PARALLEL;
    }

    private static boolean isState(NodeView node) {
        return node.task() instanceof Grouping || node.task() instanceof Decider;
    }

    private static boolean isBrain(NodeView node) {
        return node.kind().equals("utility");
    }
}
