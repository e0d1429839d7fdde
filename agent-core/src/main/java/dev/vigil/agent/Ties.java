package dev.vigil.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A world's {@link Tie}s. Each agent has a short list of them, newest first, drawn from one pool. */
final class Ties {
    private static final int INDEX_BITS = 24;

    int leases;

    private final AiWorld world;
    private final List<Tie> pool = new ArrayList<>();
    private @Nullable Tie free;
    /** Not saved, so that a handle from before a restore cannot match one from after it. */
    private long handlesIssued;

    Ties(AiWorld world) {
        this.world = world;
    }

    Tie add(Agent<?> agent, Node node, Tie.Kind kind, @Nullable Object subject) {
        Tie tie = free;
        if (tie == null) {
            tie = new Tie(pool.size());
            pool.add(tie);
        }
        free = tie.next;
        tie.kind = kind;
        tie.agent = agent;
        tie.node = node;
        tie.subject = subject;
        tie.number = kind == Tie.Kind.HANDLE ? ++handlesIssued << INDEX_BITS | tie.index : 0;
        tie.signal = 0;
        tie.armed = false;
        tie.result = Status.RUNNING;
        tie.next = agent.ties;
        agent.ties = tie;
        leases += kind == Tie.Kind.LEASE ? 1 : 0;
        return tie;
    }

    /** Finds a tie, or adds it. */
    Tie tie(Agent<?> agent, Node node, Tie.Kind kind, @Nullable Object subject) {
        Tie tie = find(agent, node, kind, subject);
        return tie != null ? tie : add(agent, node, kind, subject);
    }

    static @Nullable Tie find(Agent<?> agent, Node node, Tie.Kind kind, @Nullable Object subject) {
        Tie tie = agent.ties;
        while (tie != null && !(tie.node == node && tie.kind == kind && Objects.equals(tie.subject, subject))) {
            tie = tie.next;
        }
        return tie;
    }

    /** Unlinks a tie, and does not release its lease. */
    void discard(Agent<?> agent, Tie tie) {
        if (agent.ties == tie) {
            agent.ties = tie.next;
        } else {
            for (Tie before = agent.ties; before != null; before = before.next) {
                if (before.next == tie) {
                    before.next = tie.next;
                }
            }
        }
        if (tie.subject instanceof Event event) {
            world.mailroom.release(event);
        }
        leases -= tie.kind == Tie.Kind.LEASE ? 1 : 0;
        tie.agent = null;
        tie.node = null;
        tie.subject = null;
        tie.number = 0;
        tie.next = free;
        free = tie;
    }

    void cutAll(Agent<?> agent, Node node, ExitReason reason) {
        Tie tie = agent.ties;
        while (tie != null) {
            Tie next = tie.next;
            if (tie.node == node && tie.kind == Tie.Kind.LEASE) {
                endLease(agent, node, tie);
                next = agent.ties; // The lease's code may have changed the list.
            } else if (tie.node == node && !outlastsRun(agent, node, tie, reason)) {
                if (tie.kind == Tie.Kind.GRANT && tie.subject instanceof GameTag tag) {
                    agent.actor.removeTag(tag);
                }
                discard(agent, tie);
            }
            tie = next;
        }
    }

    private static boolean outlastsRun(Agent<?> agent, Node node, Tie tie, ExitReason reason) {
        return tie.kind == Tie.Kind.BOOKMARK
                || (tie.kind == Tie.Kind.TAG && Subscriptions.leaveBookmark(agent, node, tie, reason));
    }

    void grant(Agent<?> agent, Node node, GameTag tag) {
        if (find(agent, node, Tie.Kind.GRANT, tag) == null) {
            add(agent, node, Tie.Kind.GRANT, tag);
            agent.actor.addTag(tag);
        }
    }

    /** Takes the tags that an agent's tasks hold out of a list. */
    static void removeGranted(Agent<?> agent, List<GameTag> tags) {
        for (Tie tie = agent.ties; tie != null; tie = tie.next) {
            if (tie.kind == Tie.Kind.GRANT && tie.subject instanceof GameTag tag) {
                tags.remove(tag);
            }
        }
    }

    void release(Agent<?> agent, Node node, Lease lease) {
        Tie tie = find(agent, node, Tie.Kind.LEASE, lease);
        if (tie != null) {
            endLease(agent, node, tie);
        }
    }

    private void endLease(Agent<?> agent, Node node, Tie tie) {
        Lease lease = (Lease) Objects.requireNonNull(tie.subject);
        discard(agent, tie);
        try {
            lease.release();
        } catch (Throwable thrown) {
            world.failures.report(agent.actor, agent, node.path(), "releasing a lease", thrown);
        }
    }

    static void disarm(Agent<?> agent, Node node) {
        for (Tie tie = agent.ties; tie != null; tie = tie.next) {
            tie.armed &= tie.node != node;
        }
    }

    static void wake(Agent<?> agent, Tie tie) {
        tie.armed = false;
        Objects.requireNonNull(tie.node).wake(agent);
    }

    /** Whether a node with children sleeps on a key. It reads the board itself, where no news can be hidden from it. */
    static boolean parentWatchesKey(Agent<?> agent) {
        for (Tie tie = agent.ties; tie != null; tie = tie.next) {
            if (tie.kind == Tie.Kind.KEY && tie.node != null && !tie.node.leaf) {
                return true;
            }
        }
        return false;
    }

    static void signal(Agent<?> agent, Column column) {
        for (Tie tie = agent.ties; tie != null; tie = tie.next) {
            if (tie.armed && tie.kind == Tie.Kind.KEY && column.name.equals(tie.subject)) {
                wake(agent, tie);
            }
        }
    }

    long handle(Agent<?> agent, Node node) {
        return tie(agent, node, Tie.Kind.HANDLE, null).number;
    }

    /** The result of the node's handle, which uses the handle up; or running, with the node set to be woken by it. */
    Status collect(Agent<?> agent, Node node) {
        Tie tie = find(agent, node, Tie.Kind.HANDLE, null);
        if (tie == null) {
            throw new IllegalStateException("await() has nothing to wait for: give the game a handle() first");
        }
        if (world.thinker.resuming) {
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
    private @Nullable Tie open(long handle) {
        int index = (int) (handle & ((1 << INDEX_BITS) - 1));
        Tie tie = index < pool.size() ? pool.get(index) : null;
        return tie != null && tie.kind == Tie.Kind.HANDLE && tie.number == handle && tie.result == Status.RUNNING
                ? tie
                : null;
    }

    boolean isOpen(long handle) {
        return open(handle) != null;
    }

    boolean complete(long handle, Status result) {
        Tie tie = open(handle);
        if (tie == null || tie.agent == null) {
            return false;
        }
        tie.result = result;
        if (tie.armed) {
            wake(tie.agent, tie);
        }
        return true;
    }

    static @Nullable Tie kept(Agent<?> agent, Node node, int label) {
        Tie tie = agent.ties;
        while (tie != null && !(tie.node == node && tie.kind == Tie.Kind.EVENT && tie.number == label)) {
            tie = tie.next;
        }
        return tie;
    }

    void keep(Agent<?> agent, Node node, int label, @Nullable Event event) {
        Tie old = kept(agent, node, label);
        if (event != null) {
            event.holders++;
            add(agent, node, Tie.Kind.EVENT, event).number = label;
        }
        if (old != null) {
            discard(agent, old);
        }
    }
}
