package dev.vigil.inspector;

import dev.vigil.agent.NodeOutline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Lays an outline out as a Mermaid flowchart. Mermaid cannot draw an arrow between a frame and what is in it, so a frame's
 * arrows arrive at a dot inside it, and leave from a box inside it.
 */
final class Flowchart {
    private final StringBuilder boxes = new StringBuilder("flowchart TD\n");
    /** They come last, since naming a box inside a frame would move it there. */
    private final StringBuilder arrows = new StringBuilder();

    private String indent = "  ";

    Flowchart(NodeOutline top) {
        add(top);
    }

    private void add(NodeOutline node) {
        if (!statesOf(node).isEmpty()) {
            addFrame(node);
        } else if (isState(node)) {
            addStateBox(node, id(node), node.name(), node.detail());
        } else {
            addBranch(node);
        }
    }

    private void addBranch(NodeOutline node) {
        String label = label(node.name(), node.detail());
        line(id(node) + String.format(shapeOf(node), label));
        // Mermaid may lay siblings out in any order, so they are numbered where their order matters.
        boolean ordered = node.kind().equals("selector") || node.kind().equals("sequence");
        int place = 0;
        for (NodeOutline child : node.children()) {
            arrow(id(node), ordered ? "---|" + ++place + "|" : "---", id(child));
            add(child);
        }
    }

    private static String shapeOf(NodeOutline node) {
        return switch (node.kind()) {
            case "selector", "utility" -> "{{%s}}";
            case "sequence" -> "[[%s]]";
            case "parallel" -> "[/%s/]";
            case "service" -> "[(%s)]";
            default -> node.children().isEmpty() ? "[%s]" : "([%s])";
        };
    }

    private void addFrame(NodeOutline frame) {
        String title = frame.detail().isEmpty() ? frame.name() : frame.name() + " (" + frame.detail() + ")";
        line("subgraph " + id(frame) + "_frame[" + label(title) + "]");
        String outer = indent;
        indent += "  ";
        line(id(frame) + "@{ shape: f-circ }");
        List<NodeOutline> states = statesOf(frame);
        if (!frame.transitions().isEmpty() || states.size() < frame.children().size()) {
            addStateBox(frame, id(frame) + "_any", "anywhere in " + frame.name(), "");
        }
        boolean mayBePicked = true;
        for (NodeOutline state : states) {
            if (mayBePicked) {
                arrow(id(frame), "-->", id(state));
            }
            // Selection gets past a state only if the state can refuse, or if its parent has a rule of its own.
            mayBePicked &= canRefuse(state) || frame.detail().contains("selects by");
            add(state);
        }
        indent = outer;
        line("end");
    }

    private static boolean canRefuse(NodeOutline state) {
        List<NodeOutline> inner = statesOf(state);
        return !state.detail().isEmpty() || (!inner.isEmpty() && inner.stream().allMatch(Flowchart::canRefuse));
    }

    /** A box that lists a state's plain tasks. Its other tasks hang from it, and its transitions leave from it. */
    private void addStateBox(NodeOutline state, String id, String heading, String detail) {
        List<String> lines = new ArrayList<>(Arrays.asList(heading, detail));
        for (NodeOutline task : state.children()) {
            if (!isState(task) && task.children().isEmpty()) {
                lines.add("runs " + task.name() + (task.detail().isEmpty() ? "" : " (" + task.detail() + ")"));
            }
        }
        line(id + "(" + MermaidText.label(lines) + "):::state");
        for (NodeOutline task : state.children()) {
            if (!isState(task) && !task.children().isEmpty()) {
                arrow(id, "-.-|runs|", id(task));
                add(task);
            }
        }
        addTransitions(state, id);
    }

    private void addTransitions(NodeOutline state, String from) {
        Set<String> outcomes = new HashSet<>();
        for (NodeOutline.Transition transition : state.transitions()) {
            NodeOutline target = transition.target();
            String to = target != null ? id(target) : id(state) + "_" + transition.destination();
            if (target == null && outcomes.add(to)) {
                line(to + "((" + label(transition.destination()) + "))");
            }
            arrow(from, "-->|" + label(transition.trigger()) + "|", to);
        }
    }

    private static boolean isState(NodeOutline node) {
        return node.kind().equals("state");
    }

    private static List<NodeOutline> statesOf(NodeOutline node) {
        return node.children().stream().filter(Flowchart::isState).collect(Collectors.toList());
    }

    private static String id(NodeOutline node) {
        return "n" + node.index();
    }

    private static String label(String... lines) {
        return MermaidText.label(Arrays.asList(lines));
    }

    private void line(String text) {
        boxes.append(indent).append(text).append('\n');
    }

    private void arrow(String from, String arrow, String to) {
        arrows.append("  " + from + " " + arrow + " " + to + "\n");
    }

    @Override
    public String toString() {
        boolean hasStates = boxes.indexOf(":::state") >= 0;
        return boxes.toString() + arrows + (hasStates ? "  classDef state stroke-width:2px\n" : "");
    }
}
