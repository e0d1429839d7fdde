package dev.vigil.inspector;

import dev.vigil.agent.NodeOutline;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Gives each behavior of a recording a key, and puts its outline as the format has it. */
final class OutlineTable {
    /** Weak, since a game may make behaviors without end. */
    private final Map<NodeOutline, Object> described = new WeakHashMap<>();

    private int keys;

    Object describe(NodeOutline top) {
        return described.computeIfAbsent(top, unused -> {
            List<Object> nodes = new ArrayList<>();
            top.nodes().forEach(node -> nodes.add(node(node)));
            return Json.object("key", keys++, "nodes", nodes);
        });
    }

    private static Object node(NodeOutline node) {
        List<Object> transitions = new ArrayList<>();
        for (NodeOutline.Transition way : node.transitions()) {
            transitions.add(Json.object(
                    "trigger", way.trigger(), "target", index(way.target()), "destination", way.destination()));
        }
        Map<String, @Nullable Object> fields = Json.object("name", node.name(), "kind", node.kind());
        fields.putAll(Json.object("detail", node.detail(), "parent", index(node.parent()), "transitions", transitions));
        return fields;
    }

    static @Nullable Integer index(@Nullable NodeOutline node) {
        return node == null ? null : node.index();
    }
}
