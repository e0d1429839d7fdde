package dev.vigil.bt;

import dev.vigil.agent.internal.NodeView;
import java.util.ArrayList;
import java.util.List;

/** A gate that can interrupt a selector's lower priorities, with the way down to it from that selector. */
final class Observer {
    /** A selector on the way down, and the child of it that the way goes through. */
    record Turn(SelectorRun<?> selector, int child) {}

    final Gate<?> gate;
    /** The selector's child that it lies in. */
    final int branch;

    final int index;
    /** The gates on the way, from the top. */
    final List<Gate<?>> above;

    final List<Turn> turns;

    private Observer(Gate<?> gate, int branch, int index, List<Gate<?>> above, List<Turn> turns) {
        this.gate = gate;
        this.branch = branch;
        this.index = index;
        this.above = above;
        this.turns = turns;
    }

    /** Adds the observers that reach up through {@code node} to {@code found}, from left to right. */
    static void collect(NodeView node, int branch, List<Gate<?>> above, List<Turn> turns, List<Observer> found) {
        if (node.task() instanceof SelectorRun<?> selector) {
            List<NodeView> children = node.children();
            for (int i = 0; i < children.size(); i++) {
                collect(children.get(i), branch, above, plus(turns, new Turn(selector, i)), found);
            }
            return;
        }
        List<Gate<?>> gates = above;
        if (node.task() instanceof Gate<?> gate) {
            if (gate.abortsLowerPriority) {
                found.add(new Observer(gate, branch, found.size(), above, turns));
            }
            gates = plus(above, gate);
        }
        NodeView next = Nodes.passage(node);
        if (next != null) {
            collect(next, branch, gates, turns, found);
        }
    }

    private static <T> List<T> plus(List<T> list, T last) {
        List<T> longer = new ArrayList<>(list);
        longer.add(last);
        return longer;
    }

    boolean isWayOpen() {
        for (int i = 0; i < above.size(); i++) {
            if (!above.get(i).test()) {
                return false;
            }
        }
        return true;
    }
}
