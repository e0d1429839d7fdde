package dev.vigil.agent;

import dev.vigil.agent.internal.util.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** An agent at one moment, for a debug view or a test: every node, the blackboard, and what systems say. It is immutable. */
public final class Inspection {
    /** A value on the blackboard. */
    public static final class Entry {
        private final String key;
        private final String value;
        private final double expiresAt;

        Entry(String key, String value, double expiresAt) {
            this.key = key;
            this.value = value;
            this.expiresAt = expiresAt;
        }

        public String keyName() {
            return key;
        }

        public String value() {
            return value;
        }

        /** The world's time, in seconds; infinite for a value that stays. */
        public double expiresAt() {
            return expiresAt;
        }

        @Override
        public String toString() {
            return key + " = " + value;
        }
    }

    /** What one system says of the agent, under the system's name. */
    public static final class Topic {
        private final String name;
        private final List<Note> notes;

        Topic(String name, List<Note> notes) {
            this.name = name;
            this.notes = notes;
        }

        public String name() {
            return name;
        }

        public List<Note> notes() {
            return notes;
        }

        @Override
        public String toString() {
            return name + ": " + notes;
        }
    }

    private final List<NodeState> nodes;
    private final List<Entry> board;
    private final List<Topic> topics;

    private final double time;
    private final List<BooleanSupplier> changes;

    Inspection(
            double time, List<NodeState> nodes, List<Entry> board, List<Topic> topics, List<BooleanSupplier> changes) {
        this.nodes = nodes;
        this.board = board;
        this.topics = topics;
        this.time = time;
        this.changes = changes;
    }

    /**
     * Whether something outside the agent that its words {@linkplain Explanation#dependsOn depend on} has changed since, as
     * when a token changes hands. The agent's own changes are in its trace. Ask on the world's thread, between updates.
     */
    public boolean isOutdated() {
        return changes.stream().anyMatch(BooleanSupplier::getAsBoolean);
    }

    /** The world's time, in seconds. */
    public double time() {
        return time;
    }

    /** The top node of the agent's behavior; null if it has none. Agents of one world and behavior share it. */
    public @Nullable NodeOutline outline() {
        return nodes.isEmpty() ? null : nodes.get(0).outline();
    }

    /** The state of each of the outline's {@linkplain NodeOutline#nodes nodes}, in their order. */
    public List<NodeState> nodes() {
        return Collections.unmodifiableList(nodes);
    }

    /**
     * The first node of this name.
     *
     * @throws IllegalArgumentException if there is none
     */
    public NodeState node(String name) {
        List<String> names = new ArrayList<>();
        for (NodeState node : nodes) {
            if (node.outline().name().equals(name)) {
                return node;
            }
            names.add(node.outline().name());
        }
        String nearest = Text.nearest(name, names);
        throw new IllegalArgumentException(
                "no node is named '" + name + "'" + (nearest == null ? "" : ": did you mean '" + nearest + "'?"));
    }

    /** The keys that are set, by name. */
    public List<Entry> board() {
        return Collections.unmodifiableList(board);
    }

    /** The systems that have something to say, in the order of installation. */
    public List<Topic> topics() {
        return Collections.unmodifiableList(topics);
    }
}
