package dev.vigil.agent.internal.run;

import dev.vigil.agent.ExitReason;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Lease;
import dev.vigil.agent.Status;
import dev.vigil.agent.internal.board.Column;
import dev.vigil.agent.internal.event.Event;
import dev.vigil.agent.internal.event.EventPool;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A world's {@link Binding}s. Each agent has a short list of them, newest first, drawn from one pool. */
public final class Bindings {
    private static final int INDEX_BITS = 24;

    public int leases;

    private final EventPool events;
    private final CrashHandler failures;
    private final List<Binding> pool = new ArrayList<>();
    private @Nullable Binding free;
    /** Not saved, so that a handle from before a restore cannot match one from after it. */
    private long handlesIssued;

    Bindings(EventPool events, CrashHandler failures) {
        this.events = events;
        this.failures = failures;
    }

    public Binding add(AgentState<?> agent, Node node, Binding.Kind kind, @Nullable Object subject) {
        Binding tie = free;
        if (tie == null) {
            tie = new Binding(pool.size());
            pool.add(tie);
        }
        free = tie.next;
        tie.kind = kind;
        tie.agent = agent;
        tie.node = node;
        tie.subject = subject;
        tie.number = kind == Binding.Kind.HANDLE ? ++handlesIssued << INDEX_BITS | tie.index : 0;
        tie.signal = 0;
        tie.armed = false;
        tie.result = Status.RUNNING;
        tie.next = agent.ties;
        agent.ties = tie;
        leases += kind == Binding.Kind.LEASE ? 1 : 0;
        return tie;
    }

    /** Finds a tie, or adds it. */
    Binding tie(AgentState<?> agent, Node node, Binding.Kind kind, @Nullable Object subject) {
        Binding tie = find(agent, node, kind, subject);
        return tie != null ? tie : add(agent, node, kind, subject);
    }

    static @Nullable Binding find(AgentState<?> agent, Node node, Binding.Kind kind, @Nullable Object subject) {
        Binding tie = agent.ties;
        while (tie != null && !(tie.node == node && tie.kind == kind && Objects.equals(tie.subject, subject))) {
            tie = tie.next;
        }
        return tie;
    }

    /** Unlinks a tie, and does not release its lease. */
    public void discard(AgentState<?> agent, Binding tie) {
        if (agent.ties == tie) {
            agent.ties = tie.next;
        } else {
            for (Binding before = agent.ties; before != null; before = before.next) {
                if (before.next == tie) {
                    before.next = tie.next;
                }
            }
        }
        if (tie.subject instanceof Event event) {
            events.release(event);
        }
        leases -= tie.kind == Binding.Kind.LEASE ? 1 : 0;
        tie.agent = null;
        tie.node = null;
        tie.subject = null;
        tie.number = 0;
        tie.next = free;
        free = tie;
    }

    void cutAll(AgentState<?> agent, Node node, ExitReason reason) {
        Binding tie = agent.ties;
        while (tie != null) {
            Binding next = tie.next;
            if (tie.node == node && tie.kind == Binding.Kind.LEASE) {
                endLease(agent, node, tie);
                next = agent.ties; // The lease's code may have changed the list.
            } else if (tie.node == node && !outlastsRun(agent, node, tie, reason)) {
                if (tie.kind == Binding.Kind.GRANT && tie.subject instanceof GameTag tag) {
                    agent.actor.removeTag(tag);
                }
                discard(agent, tie);
            }
            tie = next;
        }
    }

    private static boolean outlastsRun(AgentState<?> agent, Node node, Binding tie, ExitReason reason) {
        return tie.kind == Binding.Kind.BOOKMARK
                || (tie.kind == Binding.Kind.TAG && Subscriptions.leaveBookmark(agent, node, tie, reason));
    }

    void grant(AgentState<?> agent, Node node, GameTag tag) {
        if (find(agent, node, Binding.Kind.GRANT, tag) == null) {
            add(agent, node, Binding.Kind.GRANT, tag);
            agent.actor.addTag(tag);
        }
    }

    /** Takes the tags that an agent's tasks hold out of a list. */
    public static void removeGranted(AgentState<?> agent, List<GameTag> tags) {
        for (Binding tie = agent.ties; tie != null; tie = tie.next) {
            if (tie.kind == Binding.Kind.GRANT && tie.subject instanceof GameTag tag) {
                tags.remove(tag);
            }
        }
    }

    void release(AgentState<?> agent, Node node, Lease lease) {
        Binding tie = find(agent, node, Binding.Kind.LEASE, lease);
        if (tie != null) {
            endLease(agent, node, tie);
        }
    }

    private void endLease(AgentState<?> agent, Node node, Binding tie) {
        Lease lease = (Lease) Objects.requireNonNull(tie.subject);
        discard(agent, tie);
        try {
            lease.release();
        } catch (Throwable thrown) {
            failures.report(agent.actor, agent, node.path(), "releasing a lease", thrown);
        }
    }

    static void disarm(AgentState<?> agent, Node node) {
        for (Binding tie = agent.ties; tie != null; tie = tie.next) {
            tie.armed &= tie.node != node;
        }
    }

    static void wake(AgentState<?> agent, Binding tie) {
        tie.armed = false;
        Objects.requireNonNull(tie.node).wake(agent);
    }

    /** Whether a node with children sleeps on a key. It reads the board itself, where no news can be hidden from it. */
    static boolean parentWatchesKey(AgentState<?> agent) {
        for (Binding tie = agent.ties; tie != null; tie = tie.next) {
            if (tie.kind == Binding.Kind.KEY && tie.node != null && !tie.node.leaf) {
                return true;
            }
        }
        return false;
    }

    static void signal(AgentState<?> agent, Column column) {
        for (Binding tie = agent.ties; tie != null; tie = tie.next) {
            if (tie.armed && tie.kind == Binding.Kind.KEY && column.name.equals(tie.subject)) {
                wake(agent, tie);
            }
        }
    }

    long handle(AgentState<?> agent, Node node) {
        return tie(agent, node, Binding.Kind.HANDLE, null).number;
    }

    /** The result of the node's handle, which uses the handle up; or running, with the node set to be woken by it. */
    Status collect(AgentState<?> agent, Node node) {
        Binding tie = find(agent, node, Binding.Kind.HANDLE, null);
        if (tie == null) {
            throw new IllegalStateException("await() has nothing to wait for: give the game a handle() first");
        }
        if (node.think.resuming) {
            return Status.RUNNING;
        }
        Status result = tie.result;
        if (result == Status.RUNNING) {
            tie.armed = true;
        } else {
            discard(agent, tie);
        }
        return result;
    }

    /** The tie of a handle that is neither stale nor completed. */
    private @Nullable Binding open(long handle) {
        int index = (int) (handle & ((1 << INDEX_BITS) - 1));
        Binding tie = index < pool.size() ? pool.get(index) : null;
        return tie != null && tie.kind == Binding.Kind.HANDLE && tie.number == handle && tie.result == Status.RUNNING
                ? tie
                : null;
    }

    public boolean isOpen(long handle) {
        return open(handle) != null;
    }

    public boolean complete(long handle, Status result) {
        Binding tie = open(handle);
        if (tie == null || tie.agent == null) {
            return false;
        }
        tie.result = result;
        if (tie.armed) {
            wake(tie.agent, tie);
        }
        return true;
    }

    static @Nullable Binding kept(AgentState<?> agent, Node node, int label) {
        Binding tie = agent.ties;
        while (tie != null && !(tie.node == node && tie.kind == Binding.Kind.EVENT && tie.number == label)) {
            tie = tie.next;
        }
        return tie;
    }

    void keep(AgentState<?> agent, Node node, int label, @Nullable Event event) {
        Binding old = kept(agent, node, label);
        if (event != null) {
            event.holders++;
            add(agent, node, Binding.Kind.EVENT, event).number = label;
        }
        if (old != null) {
            discard(agent, old);
        }
    }
}
