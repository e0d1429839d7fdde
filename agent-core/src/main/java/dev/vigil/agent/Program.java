package dev.vigil.agent;

import dev.vigil.agent.internal.Decider;
import dev.vigil.agent.internal.Hashing;
import dev.vigil.agent.internal.NodeView;
import dev.vigil.agent.internal.Require;
import dev.vigil.agent.internal.TraitNeed;
import dev.vigil.agent.internal.Unlisted;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A behavior laid out for one world: its nodes in depth-first order, and where each keeps an agent's memory. */
final class Program {
    static final int MAX_DEPTH = 100;
    static final int MAX_NODES = 10_000;

    private static final NodeCheck[] NO_CHECKS = {};

    /** Something that a node asks of each agent that is to run it. */
    record Need(Node node, Predicate<Agent<?>> test, String text) {}

    final Behavior<?> behavior;
    final Node[] nodes;
    final Node root;
    final Node[] deciders;
    final Node[] shields;
    final MemoryLayout layout;
    final List<NodeCheck> checks = new ArrayList<>();
    /** What each node was assembled from. */
    final List<Behavior<?>> sources = new ArrayList<>();

    final List<Finding> errors = new ArrayList<>();
    final List<Finding> findings = new ArrayList<>();
    final Map<Class<? extends AiSystem>, Node> requirements = new LinkedHashMap<>();
    final List<Need> needs = new ArrayList<>();
    final BehaviorIdentity identity;
    /** Of all that may be tuned. The structure is in {@link #fingerprint}. */
    final SettingsDigest settings = new SettingsDigest();

    long fingerprint;
    boolean laidOut;
    /** The number of agents that run it. */
    int users;

    private final AiWorld world;
    private final List<Node> assembled = new ArrayList<>();
    private NodeCheck[][] checksByColumn = {};
    /** For the keys that found no room among the dense columns, and so never will. */
    private final Map<Column, NodeCheck[]> checksBySparseColumn = new HashMap<>();

    private @Nullable Outlines outlines;

    Program(AiWorld world, Behavior<?> behavior) {
        this.world = world;
        this.behavior = behavior;
        root = assemble(behavior, null);
        nodes = assembled.toArray(new Node[0]);
        deciders =
                assembled.stream().filter(node -> node.task instanceof Decider).toArray(Node[]::new);
        shields = assembled.stream().filter(node -> node.shieldLimit != 0).toArray(Node[]::new);
        for (Node node : nodes) {
            if (node.task instanceof NodeView.Reviewer reviewer) {
                reviewer.review(node.outline);
            }
        }
        layout = new MemoryLayout(nodes, checks);
        for (Node node : nodes) {
            List<String> details = node.outline.details;
            settings.add(details.subList(node.outline.detailsInSettings, details.size()))
                    .add(node.mapping)
                    .add(node.shieldLimit);
            settings.add(node.task.getClass());
        }
        identity = new BehaviorIdentity(behavior, fingerprint, settings);
        laidOut = true;
        if (layout.deciders > Long.SIZE) {
            errors.add(new Finding(root.path(), "more than 64 state trees could run at once: use fewer"));
        }
        if (!errors.isEmpty()) {
            throw new BehaviorException(behavior.name(), errors);
        }
    }

    Node assemble(Behavior<?> given, @Nullable Node parent) {
        Key[] mapping = parent == null ? new Key[0] : parent.mapping;
        Behavior<?> actual = given;
        while (actual instanceof Alias<?> alias) {
            mapping = NodeContext.extend(mapping, alias.mapping);
            fingerprint = alias.version == 0 ? fingerprint : Hashing.fold(fingerprint, alias.version);
            actual = alias.inner;
        }
        boolean unlisted = given instanceof Unlisted && parent != null;
        Node node = new Node(world, this, parent, assembled.size(), given.name(), mapping, unlisted);
        if (node.depth >= MAX_DEPTH || assembled.size() >= MAX_NODES) {
            String limit = node.depth >= MAX_DEPTH ? MAX_DEPTH + " nodes deep" : MAX_NODES + " nodes";
            errors.add(new Finding(behavior.name(), "a behavior is limited to " + limit + ": split it up"));
            throw new BehaviorException(behavior.name(), errors);
        }
        node.outline.renamed = !given.name().equals(actual.name());
        if (node.outline.renamed) {
            node.outline.details.add(actual.name());
        }
        assembled.add(node);
        sources.add(given);
        settings.add(actual.name()).add(actual.getClass());
        node.finish(taskOf(actual, node), assembled.size());
        fingerprint = node.foldStructure(fingerprint, !(given instanceof NodeView.Tunable));
        return node;
    }

    @SuppressWarnings("unchecked") // Possession checks that the behavior fits the pawn.
    private <P> Task<Object> taskOf(Behavior<P> actual, Node node) {
        return (Task<Object>) Require.notNull("the task of " + node.name, actual.assemble(new Assembly<>(this, node)));
    }

    NodeOutline outlineOf(Node node) {
        if (outlines == null) {
            outlines = new Outlines(this);
        }
        return outlines.of(node);
    }

    /** Whether a behavior is the root or any part, under whatever name. */
    boolean includes(Behavior<?> part) {
        for (Behavior<?> source : sources) {
            Behavior<?> actual = source;
            while (actual != part && actual instanceof Alias<?> alias) {
                actual = alias.inner;
            }
            if (actual == part) {
                return true;
            }
        }
        return false;
    }

    Program requireFit(Agent<?> agent) {
        return requireFit(agent, Collections.emptyList());
    }

    Program requireFit(Agent<?> agent, List<? extends Trait> coming) {
        for (Need need : needs) {
            if (!(need.test instanceof TraitNeed<?> ofTrait ? ofTrait.test(agent, coming) : need.test.test(agent))) {
                throw new IllegalStateException(
                        agent + " cannot run '" + need.node.path() + "', which needs " + need.text);
            }
        }
        return this;
    }

    NodeCheck addCheck(Node node, Condition<?> condition) {
        NodeCheck check = new NodeCheck(node, condition);
        checks.add(check);
        settings.add(condition);
        if (check.isTimed()) {
            // Its next sample is part of a snapshot.
            fingerprint = Hashing.fold(Hashing.fold(fingerprint, "timed"), node.index);
        }
        for (Key key : condition.keys) {
            Column column = columnOf(node, key);
            node.outline.reads.add(node.resolve(key));
            check.column = column;
            if (column != null) {
                watch(column, check);
            }
        }
        return check;
    }

    private void watch(Column column, NodeCheck check) {
        NodeCheck[] others = checksOn(column);
        NodeCheck[] all = Arrays.copyOf(others, others.length + 1);
        all[others.length] = check;
        if (column.isDense()) {
            checksByColumn = Arrays.copyOf(checksByColumn, Math.max(checksByColumn.length, column.index + 1));
            checksByColumn[column.index] = all;
        } else {
            checksBySparseColumn.put(column, all);
        }
    }

    /** Null, with an error noted, if the key clashes with another. */
    @Nullable
    Column columnOf(Node node, Key key) {
        try {
            Column column = world.keys.of(node.resolve(Require.notNull("a key of " + node.name, key)));
            world.keys.promote(column);
            return column;
        } catch (IllegalArgumentException clash) {
            errors.add(new Finding(node, String.valueOf(clash.getMessage())));
            return null;
        }
    }

    /** The checks that depend on a key. */
    NodeCheck[] checksOn(Column column) {
        if (!column.isDense()) {
            return checksBySparseColumn.getOrDefault(column, NO_CHECKS);
        }
        NodeCheck[] found = column.index < checksByColumn.length ? checksByColumn[column.index] : null;
        return found == null ? NO_CHECKS : found;
    }
}
