package dev.vigil.bt.internal.node;

import dev.vigil.agent.internal.spi.NodeView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A gate that can interrupt a selector's lower priorities, with the way down to it from that selector. */
public final class AbortObserver {
    /** A selector on the way down, and the child of it that the way goes through. */
    public record Turn(PrioritySelector selector, int child) {}

    public final Gate<?> gate;
    /** The selector's child that it lies in. */
    public final int branch;

    public final int index;
    /** Whether each gate on the way is open and each node that picks a child picks this way, from the top. */
    private final List<BooleanSupplier> above;
    /** The first selector on the way, if there is one. */
    public final @Nullable Turn turn;

    private AbortObserver(Gate<?> gate, int branch, int index, List<BooleanSupplier> above, @Nullable Turn turn) {
        this.gate = gate;
        this.branch = branch;
        this.index = index;
        this.above = above;
        this.turn = turn;
    }

    /** Adds the observers that reach up through {@code node} to {@code found}, from left to right. */
    public static void collect(NodeView node, int branch, List<AbortObserver> found) {
        collect(node, branch, new ArrayList<>(), null, found);
    }

    private static void collect(
            NodeView node, int branch, List<BooleanSupplier> above, @Nullable Turn turn, List<AbortObserver> found) {
        List<NodeView> children = node.children();
        if (node.task() instanceof PrioritySelector selector) {
            for (int i = 0; i < children.size(); i++) {
                collect(children.get(i), branch, above, turn == null ? new Turn(selector, i) : turn, found);
            }
        } else if (node.task() instanceof KeyedSelector dynamic) {
            for (int i = 0; i < children.size(); i++) {
                int option = i;
                collect(children.get(i), branch, plus(above, () -> dynamic.picked(node) == option), turn, found);
            }
        } else if (node.task() instanceof Gate<?> gate) {
            if (gate.abortsLowerPriority) {
                found.add(new AbortObserver(gate, branch, found.size(), above, turn));
            }
            collect(children.get(0), branch, plus(above, gate::test), turn, found);
        } else {
            for (NodeView child : Nodes.passages(node)) {
                BooleanSupplier exposure = child.exposure();
                collect(child, branch, exposure == null ? above : plus(above, exposure), turn, found);
            }
        }
    }

    private static <T> List<T> plus(List<T> list, T last) {
        List<T> longer = new ArrayList<>(list);
        longer.add(last);
        return longer;
    }

    public boolean isWayOpen() {
        for (int i = 0; i < above.size(); i++) {
            if (!above.get(i).getAsBoolean()) {
                return false;
            }
        }
        return true;
    }
}
