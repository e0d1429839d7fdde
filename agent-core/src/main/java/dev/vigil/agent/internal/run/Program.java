package dev.vigil.agent.internal.run;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Finding;
import dev.vigil.agent.Key;
import dev.vigil.agent.NodeOutline;
import dev.vigil.agent.Task;
import dev.vigil.agent.Trait;
import dev.vigil.agent.internal.board.Column;
import dev.vigil.agent.internal.spi.Decider;
import dev.vigil.agent.internal.spi.NodeView;
import dev.vigil.agent.internal.spi.TraitNeed;
import dev.vigil.agent.internal.spi.Unlisted;
import dev.vigil.agent.internal.util.Hashing;
import dev.vigil.agent.internal.util.Require;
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
public final class Program {
    static final int MAX_DEPTH = 100;
    static final int MAX_NODES = 10_000;

    private static final NodeCheck[] NO_CHECKS = {};

    /** Something that a node asks of each agent that is to run it. */
    public record Need(Node node, Predicate<Agent<?>> test, String text) {}

    public final Behavior<?> behavior;
    public final Node[] nodes;
    public final Node root;
    public final Node[] deciders;
    final Node[] shields;
    public final MemoryLayout layout;
    public final List<NodeCheck> checks = new ArrayList<>();

    /** What each node was assembled from. */
    final List<Behavior<?>> sources = new ArrayList<>();

    final List<Finding> errors = new ArrayList<>();
    public final List<Finding> findings = new ArrayList<>();
    public final Map<Class<? extends AiSystem>, Node> requirements = new LinkedHashMap<>();
    public final List<Need> needs = new ArrayList<>();
    public final BehaviorIdentity identity;
    /** Of all that may be tuned. The structure is in {@link #fingerprint}. */
    public final SettingsDigest settings;

    public long fingerprint;
    public boolean laidOut;
    /** The number of agents that run it. */
    int users;

    private final RunServices services;
    private final List<Node> assembled = new ArrayList<>();
    private NodeCheck[][] checksByColumn = {};
    /** For the keys that found no room among the dense columns, and so never will. */
    private final Map<Column, NodeCheck[]> checksBySparseColumn = new HashMap<>();

    /** The public outline of each node, once somebody has asked. */
    public NodeOutline @Nullable [] outlines;

    public Program(RunServices services, Behavior<?> behavior) {
        this.services = services;
        this.settings = new SettingsDigest(services.access());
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
            node.noteRelay();
        }
        for (Node node : nodes) {
            List<String> details = node.outline.details;
            settings.add(details.subList(node.outline.detailsInSettings, details.size()))
                    .add(node.context.mapping)
                    .add(node.shieldLimit);
            settings.add(node.task.getClass());
        }
        identity = new BehaviorIdentity(behavior, fingerprint, settings);
        laidOut = true;
        if (layout.deciders > Long.SIZE) {
            errors.add(services.access()
                    .finding(
                            root.path(),
                            "more than 64 state trees could run at once: use fewer",
                            Collections.emptyList()));
        }
        if (!errors.isEmpty()) {
            throw services.access().behaviorException(behavior.name(), errors);
        }
    }

    public Node assemble(Behavior<?> given, @Nullable Node parent) {
        Key[] mapping = parent == null ? new Key[0] : parent.context.mapping;
        Behavior<?> actual = given;
        while (actual instanceof Alias<?> alias) {
            mapping = NodeContext.extend(mapping, alias.mapping);
            fingerprint = alias.version == 0 ? fingerprint : Hashing.fold(fingerprint, alias.version);
            actual = alias.inner;
        }
        boolean unlisted = given instanceof Unlisted && parent != null;
        Node node = new Node(services, this, parent, assembled.size(), given.name(), mapping, unlisted);
        if (node.depth >= MAX_DEPTH || assembled.size() >= MAX_NODES) {
            String limit = node.depth >= MAX_DEPTH ? MAX_DEPTH + " nodes deep" : MAX_NODES + " nodes";
            errors.add(services.access()
                    .finding(
                            behavior.name(),
                            "a behavior is limited to " + limit + ": split it up",
                            Collections.emptyList()));
            throw services.access().behaviorException(behavior.name(), errors);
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
    private Task<Object> taskOf(Behavior<?> actual, Node node) {
        return (Task<Object>)
                Require.notNull("the task of " + node.name, services.access().assemble(actual, node));
    }

    Finding finding(Node node, String message) {
        List<Behavior<?>> behaviors = new ArrayList<>();
        for (Node step = node; step != null; step = step.parent) {
            behaviors.add(0, sources.get(step.index));
        }
        return services.access().finding(node.path(), message, behaviors);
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

    public Program requireFit(Agent<?> agent) {
        return requireFit(agent, Collections.emptyList());
    }

    public Program requireFit(Agent<?> agent, List<? extends Trait> coming) {
        for (Need need : needs) {
            if (!(need.test instanceof TraitNeed<?> ofTrait ? ofTrait.test(agent, coming) : need.test.test(agent))) {
                throw new IllegalStateException(
                        agent + " cannot run '" + need.node.path() + "', which needs " + need.text);
            }
        }
        return this;
    }

    public NodeCheck addCheck(Node node, Condition<?> condition) {
        ConditionSpec spec = services.access().specOf(condition);
        NodeCheck check = new NodeCheck(node, condition, spec);
        checks.add(check);
        settings.add(condition);
        if (check.isTimed()) {
            // Its next sample is part of a snapshot.
            fingerprint = Hashing.fold(Hashing.fold(fingerprint, "timed"), node.index);
        }
        for (Key key : spec.keys()) {
            Column column = columnOf(node, key);
            node.outline.reads.add(node.context.resolve(key));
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
    public @Nullable Column columnOf(Node node, Key key) {
        try {
            Column column = services.keys().of(node.context.resolve(Require.notNull("a key of " + node.name, key)));
            services.keys().promote(column);
            return column;
        } catch (IllegalArgumentException clash) {
            errors.add(finding(node, String.valueOf(clash.getMessage())));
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
