package dev.vigil.agent;

import dev.vigil.agent.internal.run.Node;
import dev.vigil.agent.internal.run.NodeInfo;
import dev.vigil.agent.internal.run.Program;

/** The public outline of a program. It is made when first asked for. */
final class OutlineBuilder {
    private OutlineBuilder() {}

    static NodeOutline of(Node node) {
        Program program = node.program;
        if (program.outlines == null) {
            program.outlines = build(program);
        }
        return program.outlines[node.index];
    }

    private static NodeOutline[] build(Program program) {
        NodeOutline[] byNode = new NodeOutline[program.nodes.length];
        for (Node node : program.nodes) {
            NodeOutline parent = node.parent == null ? null : byNode[node.parent.index];
            byNode[node.index] = parent != null && node.isPartOfParent()
                    ? parent
                    : new NodeOutline(node.name, node.outline.kind(), String.join("; ", node.outline.details), parent);
        }
        for (Node node : program.nodes) {
            for (NodeInfo.Link link : node.outline.links) {
                NodeOutline target = link.target() instanceof Node named ? byNode[named.index] : null;
                String destination = target == null ? link.otherwise() : target.name();
                byNode[node.index].transitions.add(new NodeOutline.Transition(link.trigger(), target, destination));
            }
        }
        return byNode;
    }
}
