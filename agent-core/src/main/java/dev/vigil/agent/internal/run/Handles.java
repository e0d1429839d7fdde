package dev.vigil.agent.internal.run;

import dev.vigil.agent.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The numbers by which a game tells a task that its animation or job is over. */
public final class Handles {
    /** A node has at most one. */
    public static final class Handle extends NodeLink<Handle> {
        public Status result = Status.RUNNING;

        /** The node sleeps, and a result would wake it. */
        public boolean armed;

        /** Its place among all that the world has made, which its number carries. */
        private final int index;

        private long number;
        private @Nullable AgentState<?> agent;

        private Handle(int index) {
            this.index = index;
        }

        long number() {
            return number;
        }
    }

    private static final int INDEX_BITS = 24;

    private final List<Handle> all = new ArrayList<>();
    private final NodeLink.Pool<Handle> pool = new NodeLink.Pool<>(this::make);

    /** Not saved, so that a handle from before a restore cannot match one from after it. */
    private long issued;

    Handles() {}

    private Handle make() {
        all.add(new Handle(all.size()));
        return all.get(all.size() - 1);
    }

    private static @Nullable Handle find(AgentState<?> agent, Node node) {
        Handle handle = agent.handles;
        while (handle != null && handle.node != node) {
            handle = handle.next;
        }
        return handle;
    }

    /** Finds a node's handle, or issues one. */
    public Handle of(AgentState<?> agent, Node node) {
        Handle handle = find(agent, node);
        if (handle == null) {
            handle = pool.prepend(node, agent.handles);
            agent.handles = handle;
            handle.agent = agent;
            handle.number = ++issued << INDEX_BITS | handle.index;
            handle.result = Status.RUNNING;
            handle.armed = false;
        }
        return handle;
    }

    /** The result of the node's handle, which uses the handle up; or running, with the node set to be woken by it. */
    Status collect(AgentState<?> agent, Node node) {
        Handle handle = find(agent, node);
        if (handle == null) {
            throw new IllegalStateException("await() has nothing to wait for: give the game a handle() first");
        }
        if (node.think.resuming) {
            return Status.RUNNING;
        }
        if (handle.result == Status.RUNNING) {
            handle.armed = true;
        } else {
            discard(agent, handle);
        }
        return handle.result;
    }

    /** Null if it is stale or completed. */
    private @Nullable Handle open(long number) {
        int index = (int) (number & ((1 << INDEX_BITS) - 1));
        Handle handle = index < all.size() ? all.get(index) : null;
        return handle != null && handle.agent != null && handle.number == number && handle.result == Status.RUNNING
                ? handle
                : null;
    }

    public boolean isOpen(long number) {
        return open(number) != null;
    }

    public boolean complete(long number, Status result) {
        Handle handle = open(number);
        if (handle == null) {
            return false;
        }
        handle.result = result;
        if (handle.armed) {
            handle.armed = false;
            handle.node().wake(Objects.requireNonNull(handle.agent));
        }
        return true;
    }

    /** Makes the handle of one node stale, or those of all if it is null. */
    void end(AgentState<?> agent, @Nullable Node node) {
        for (Handle handle = agent.handles; handle != null; ) {
            Handle next = handle.next;
            if (node == null || handle.node == node) {
                discard(agent, handle);
            }
            handle = next;
        }
    }

    private void discard(AgentState<?> agent, Handle handle) {
        handle.agent = null;
        agent.handles = pool.remove(agent.handles, handle);
    }
}
