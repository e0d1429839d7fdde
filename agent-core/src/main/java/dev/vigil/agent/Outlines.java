package dev.vigil.agent;

import dev.vigil.agent.internal.Grouping;

/** The public outline of a program. It is made when first asked for. */
final class Outlines {
    private final NodeOutline[] byNode;

    Outlines(Program program) {
        byNode = new NodeOutline[program.nodes.length];
        for (Node node : program.nodes) {
            NodeOutline parent = node.parent == null ? null : of(node.parent);
            byNode[node.index] = parent != null && isPartOfParent(node)
                    ? parent
                    : new NodeOutline(node.name, node.outline.kind(), String.join("; ", node.outline.details), parent);
        }
        for (Node node : program.nodes) {
            for (Outline.Link link : node.outline.links) {
                NodeOutline target = link.target() instanceof Node named ? of(named) : null;
                String destination = target == null ? link.otherwise() : target.name();
                of(node).transitions.add(new NodeOutline.Transition(link.trigger(), target, destination));
            }
        }
    }

    /** As the root state of a state tree is. */
    static boolean isPartOfParent(Node node) {
        return node.unlisted && node.task instanceof Grouping;
    }

    NodeOutline of(Node node) {
        return byNode[node.index];
    }
}
