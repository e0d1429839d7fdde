package dev.vigil.bt.internal.analysis;

import dev.vigil.agent.Key;
import dev.vigil.agent.internal.spi.NodeView;
import dev.vigil.bt.internal.node.AbortObserver;
import dev.vigil.bt.internal.node.ConditionGate;
import dev.vigil.bt.internal.node.NodeTraits;
import dev.vigil.bt.internal.node.Nodes;
import dev.vigil.bt.internal.node.PrioritySelector;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The checks of a tree at build time. */
public final class TreeValidator {
    private TreeValidator() {}

    public static void checkPriorities(NodeView selector) {
        List<NodeView> children = selector.children();
        NodeView lasting = null;
        for (int i = children.size() - 1; i >= 0; i--) {
            NodeView child = children.get(i);
            if (lasting != null) {
                reportSilentGuards(child, lasting);
            }
            if (i + 1 < children.size() && Nodes.neverFails(child)) {
                children.get(i + 1)
                        .finding("it can never run, since '" + BranchExplainer.label(child)
                                + "' before it never fails: put it first, or guard that one");
            }
            lasting = Nodes.isInstant(child) ? lasting : child;
        }
    }

    private static void reportSilentGuards(NodeView node, NodeView lasting) {
        if (node.task() instanceof PrioritySelector) {
            node.children().forEach(child -> reportSilentGuards(child, lasting));
            return;
        }
        if (node.task() instanceof ConditionGate guard) {
            List<AbortObserver> observers = new ArrayList<>();
            AbortObserver.collect(node, 0, observers);
            // An observer stacked on the same branch speaks for it. One option of a selector below does not.
            if (observers.stream().allMatch(observer -> observer.turn != null) && guard.claimFinding()) {
                node.finding("'" + BranchExplainer.label(node) + "' cannot interrupt '" + BranchExplainer.label(lasting)
                        + "', which may run for long: use " + guard.fix()
                        + ", or wrap the guard in waitsItsTurn(...) if that is meant");
            }
        } else {
            Nodes.passages(node).forEach(child -> reportSilentGuards(child, lasting));
        }
    }

    /** Reports a service under a guard that is the only declared writer of one of that guard's keys. */
    public static void checkServicesBelow(NodeView guard, String condition) {
        NodeView root = guard;
        for (NodeView parent = guard.parent(); parent != null; parent = parent.parent()) {
            root = parent;
        }
        for (Key key : guard.reads()) {
            NodeView service = findService(guard, key);
            if (service != null && !writes(root, key, guard)) {
                service.finding("it writes '" + key + "' but runs only once " + condition
                        + " holds, so it can never open that guard: move the service above it");
            }
        }
    }

    private static @Nullable NodeView findService(NodeView node, Key key) {
        List<NodeView> children = node.children();
        if (Nodes.shape(node) == NodeTraits.Shape.SERVICE && writes(children.get(0), key, null)) {
            return children.get(0);
        }
        NodeView found = null;
        for (int i = 0; found == null && i < children.size(); i++) {
            found = findService(children.get(i), key);
        }
        return found;
    }

    private static boolean writes(NodeView node, Key key, @Nullable NodeView except) {
        return node != except
                && (node.writes().stream().anyMatch(written -> written.name().equals(key.name()))
                        || node.children().stream().anyMatch(child -> writes(child, key, except)));
    }
}
