package dev.vigil.statetree;

import dev.vigil.agent.Status;
import dev.vigil.statetree.Model.Node;
import dev.vigil.statetree.Model.Rule;
import dev.vigil.statetree.Model.Target;
import dev.vigil.statetree.ReferenceWorld.Event;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The active states of a tree in the reference, and the rules of selection. */
final class ReferenceStates {
    /** The states to be active, root first, of which the first {@code kept} stay as they are. Empty for the tree's end. */
    record Route(List<Node> path, int kept) {
        static final Route END = new Route(List.of(), 0);
        static final Route STAY = new Route(List.of(), -1);
    }

    /** Root first. */
    final List<ReferenceState> active = new ArrayList<>();

    /** The update in which this run of the tree last entered each state. */
    final Map<String, Integer> enteredAt = new HashMap<>();

    private final ReferenceWorld world;
    private final ReferenceRun tree;
    private final Node root;

    ReferenceStates(ReferenceRun tree, Node root) {
        this.world = tree.world;
        this.tree = tree;
        this.root = root;
    }

    ReferenceState leaf() {
        return active.get(active.size() - 1);
    }

    /** The topmost state that has completed, or null. */
    ReferenceState completed() {
        return active.stream()
                .filter(state -> state.result != Status.RUNNING)
                .findFirst()
                .orElse(null);
    }

    private ReferenceState stayIn(Node node) {
        return active.stream()
                .filter(state -> node != null && state.node.name().equals(node.name()))
                .findFirst()
                .orElse(null);
    }

    private Node target(ReferenceState from, Rule rule) {
        return switch (rule.target()) {
            case STATE -> find(root, rule.state());
            case ROOT -> root;
            case NEXT -> {
                List<Node> siblings = active.get(from.depth - 1).node.children();
                yield siblings.get(siblings.indexOf(from.node) + 1);
            }
            case BACK -> (from.depth == 0 ? leaf() : from).previous;
            case SUCCEED, FAIL, SWALLOW -> null;
        };
    }

    private static Node find(Node node, String name) {
        List<Node> path = pathTo(node, name);
        return path.get(path.size() - 1);
    }

    private static List<Node> pathTo(Node node, String name) {
        List<Node> path = new ArrayList<>();
        node.children().forEach(child -> path.addAll(pathTo(child, name)));
        if (!path.isEmpty() || node.name().equals(name)) {
            path.add(0, node);
        }
        return path;
    }

    /** Whether the transition names a state that is active and has not completed, and so does nothing. */
    boolean isThere(ReferenceState from, Rule rule) {
        ReferenceState target = stayIn(target(from, rule));
        return target != null
                && target.result == Status.RUNNING
                && rule.target() != Target.ROOT
                && !rule.restart()
                && !rule.isCompletion();
    }

    /** Whether a transition names an active state that a route leaves, and that could be entered again. */
    boolean wouldReturn(ReferenceState from, Rule rule, Route route) {
        if (rule.target() == Target.BACK || !isThere(from, rule) || route.path().contains(target(from, rule))) {
            return false;
        }
        return pathTo(root, target(from, rule).name()).stream()
                .skip(route.kept())
                .allMatch(node -> admits(node, null));
    }

    /** Where a transition leads, or null if its target cannot be selected. */
    Route route(ReferenceState from, Rule rule, Event event) {
        if (rule.target() == Target.SUCCEED || rule.target() == Target.FAIL) {
            return Route.END;
        }
        if (rule.target() == Target.SWALLOW || isThere(from, rule)) {
            return Route.STAY;
        }
        Node target = target(from, rule);
        return target == null ? null : select(target, rule.restart(), event);
    }

    Route selectFromRoot() {
        Route route = select(root, false, null);
        return route == null ? Route.END : route;
    }

    private Route select(Node target, boolean restart, Event event) {
        List<Node> path = pathTo(root, target.name());
        int targetDepth = path.size() - 1;
        for (int depth = Math.min(stays(path), targetDepth); depth < targetDepth; depth++) {
            if (!admits(path.get(depth), event)) {
                world.saw("refused by an ancestor");
                return null;
            }
        }
        List<Node> below = descend(target, event);
        if (below == null) {
            return null;
        }
        path.remove(targetDepth);
        path.addAll(below);
        int kept = restart ? Math.min(stays(path), targetDepth) : stays(path);
        return kept == path.size() ? Route.STAY : new Route(path, kept);
    }

    /** How many states at the head of the path are active and have not completed. */
    private int stays(List<Node> path) {
        return (int) path.stream()
                .map(this::stayIn)
                .takeWhile(state -> state != null && state.result == Status.RUNNING)
                .count();
    }

    private List<Node> descend(Node node, Event event) {
        if (!admits(node, event)) {
            world.saw("refused by an enter condition");
            return null;
        }
        List<Node> children = new ArrayList<>(node.children());
        if (node.selection() == StateSelection.HIGHEST_SCORE) {
            children.removeIf(child -> score(child) == 0);
            children.sort(Comparator.comparing(child -> -score(child)));
        }
        for (Node child : children) {
            List<Node> path = descend(child, event);
            if (path != null) {
                world.saw("selects " + node.selection());
                path.add(0, node);
                return path;
            }
        }
        return node.children().isEmpty() ? new ArrayList<>(List.of(node)) : null;
    }

    private int score(Node node) {
        return world.keys[0] ? node.scoreIfSet() : node.score();
    }

    private boolean admits(Node node, Event event) {
        ReferenceRun nearest = tree;
        for (Node above : pathTo(root, node.name())) {
            nearest = stayIn(above) == null ? nearest : stayIn(above);
        }
        Event read = event != null ? event : nearest.cause();
        return node.enterIf().stream().allMatch(question -> world.holds(question, read));
    }

    void follow(Route route, Event event) {
        List<Node> previous = new ArrayList<>();
        for (Node node : route.path()) {
            previous.add(stayIn(node) != null ? stayIn(node).previous : active.isEmpty() ? null : leaf().node);
        }
        while (active.size() > route.kept()) {
            active.remove(active.size() - 1).exit("aborted");
        }
        // Whichever state had completed has just been left.
        active.forEach(state -> state.delays.keySet().removeIf(Rule::isCompletion));
        for (int depth = route.kept(); depth < route.path().size(); depth++) {
            Node node = route.path().get(depth);
            enteredAt.put(node.name(), world.now);
            world.saw("enters at depth " + depth);
            active.add(new ReferenceState(node, depth, previous.get(depth), event, depth == 0 ? tree : leaf()));
            leaf().enter();
        }
    }
}
