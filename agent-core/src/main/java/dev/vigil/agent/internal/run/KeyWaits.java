package dev.vigil.agent.internal.run;

import dev.vigil.agent.internal.board.Column;
import org.jspecify.annotations.Nullable;

/** Nodes that sleep until a key changes. */
public final class KeyWaits {
    /** One node's wait for one key. It lasts until the node exits. */
    public static final class KeyWait extends NodeLink<KeyWait> {
        /** Interned. */
        public String key = "";

        /** The node sleeps, and a change would wake it. */
        public boolean armed;

        private KeyWait() {}
    }

    private final NodeLink.Pool<KeyWait> pool = new NodeLink.Pool<>(KeyWait::new);

    KeyWaits() {}

    /** Finds a node's wait for a key with an interned name, or adds it. */
    @SuppressWarnings("ReferenceEquality")
    public KeyWait of(AgentState<?> agent, Node node, String key) {
        for (KeyWait wait = agent.keyWaits; wait != null; wait = wait.next) {
            if (wait.node == node && wait.key == key) {
                return wait;
            }
        }
        KeyWait wait = pool.prepend(node, agent.keyWaits);
        agent.keyWaits = wait;
        wait.key = key;
        wait.armed = false;
        return wait;
    }

    @SuppressWarnings("ReferenceEquality")
    static void signal(AgentState<?> agent, Column column) {
        for (KeyWait wait = agent.keyWaits; wait != null; wait = wait.next) {
            if (wait.armed && wait.key == column.name) {
                wait.armed = false;
                wait.node().wake(agent);
            }
        }
    }

    /** Whether a node with children sleeps on a key. It reads the board itself, where no news can be hidden from it. */
    static boolean parentWaits(AgentState<?> agent) {
        KeyWait wait = agent.keyWaits;
        while (wait != null && wait.node().leaf) {
            wait = wait.next;
        }
        return wait != null;
    }

    /** Ends the waits of one node, or of all if it is null. */
    void end(AgentState<?> agent, @Nullable Node node) {
        for (KeyWait wait = agent.keyWaits; wait != null; ) {
            KeyWait next = wait.next;
            if (node == null || wait.node == node) {
                agent.keyWaits = pool.remove(agent.keyWaits, wait);
            }
            wait = next;
        }
    }

    void compact() {
        pool.compact();
    }
}
