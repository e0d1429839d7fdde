package dev.vigil.agent.internal.run;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.Lease;
import dev.vigil.agent.internal.event.Event;
import dev.vigil.agent.internal.event.EventPool;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What running nodes hold and give back when they exit: leases, tags on their actor, and events that they keep. */
public final class Leases {
    /** One thing that one node holds. */
    public static final class Hold extends NodeLink<Hold> {
        /** A {@link Lease}, a {@link GameTag} or an {@link Event}; null while it is spare. */
        public @Nullable Object subject;

        /** Tells apart the events that one node keeps. */
        public int label;

        /** An abort of its node is queued. A later hold of the same lease starts without that. */
        private boolean doomed;

        private Hold() {}

        /** Classes are tested first, since a test for an interface is slow when it fails. */
        public boolean isLease() {
            return !(subject instanceof Event || subject instanceof GameTag);
        }
    }

    private final NodeLink.Pool<Hold> pool = new NodeLink.Pool<>(Hold::new);
    private final EventPool events;
    private final CrashHandler crashes;
    private int leases;

    Leases(EventPool events, CrashHandler crashes) {
        this.events = events;
        this.crashes = crashes;
    }

    /** How many {@link Lease}s are held. */
    public int count() {
        return leases;
    }

    /** Tells nobody. */
    public Hold add(AgentState<?> agent, Node node, Object subject) {
        Hold hold = pool.prepend(node, agent.holds);
        agent.holds = hold;
        hold.subject = subject;
        hold.label = 0;
        hold.doomed = false;
        leases += hold.isLease() ? 1 : 0;
        return hold;
    }

    private static @Nullable Hold find(AgentState<?> agent, Node node, Object subject) {
        Hold hold = agent.holds;
        while (hold != null && !(hold.node == node && subject.equals(hold.subject))) {
            hold = hold.next;
        }
        return hold;
    }

    void holdTag(AgentState<?> agent, Node node, GameTag tag) {
        if (find(agent, node, tag) == null) {
            add(agent, node, tag);
            agent.actor.addTag(tag);
        }
    }

    /** Takes the tags that an agent's tasks hold out of a list. */
    public static void removeHeldTags(AgentState<?> agent, List<GameTag> tags) {
        for (Hold hold = agent.holds; hold != null; hold = hold.next) {
            if (hold.subject instanceof GameTag tag) {
                tags.remove(tag);
            }
        }
    }

    static @Nullable Event kept(AgentState<?> agent, Node node, int label) {
        Hold hold = keeper(agent, node, label);
        return hold == null ? null : (Event) hold.subject;
    }

    private static @Nullable Hold keeper(AgentState<?> agent, Node node, int label) {
        Hold hold = agent.holds;
        while (hold != null && !(hold.node == node && hold.subject instanceof Event && hold.label == label)) {
            hold = hold.next;
        }
        return hold;
    }

    void keep(AgentState<?> agent, Node node, int label, @Nullable Event event) {
        Hold old = keeper(agent, node, label);
        if (event != null) {
            event.holders++;
            add(agent, node, event).label = label;
        }
        if (old != null) {
            discard(agent, old);
        }
    }

    void release(AgentState<?> agent, Node node, Lease lease) {
        Hold hold = find(agent, node, lease);
        if (hold != null) {
            giveBack(agent, hold);
        }
    }

    /** Gives back all that a node holds, the newest first. */
    void end(AgentState<?> agent, Node node) {
        for (Hold hold = agent.holds; hold != null; ) {
            if (hold.node == node) {
                giveBack(agent, hold);
                // The game's code may have changed the list.
                hold = agent.holds;
            } else {
                hold = hold.next;
            }
        }
    }

    private void giveBack(AgentState<?> agent, Hold hold) {
        Node node = hold.node();
        Object subject = Objects.requireNonNull(hold.subject);
        boolean isLease = hold.isLease();
        discard(agent, hold);
        if (subject instanceof GameTag tag) {
            agent.actor.removeTag(tag);
        } else if (isLease) {
            try {
                ((Lease) subject).release();
            } catch (Throwable thrown) {
                crashes.report(agent.actor, agent, node.path(), "releasing a lease", thrown);
            }
        }
    }

    private void discard(AgentState<?> agent, Hold hold) {
        leases -= hold.isLease() ? 1 : 0;
        if (hold.subject instanceof Event event) {
            events.release(event);
        }
        hold.subject = null;
        agent.holds = pool.remove(agent.holds, hold);
    }

    /** Forgets all that an agent's nodes hold, and gives nothing back. */
    void drop(AgentState<?> agent) {
        for (Hold hold = agent.holds; hold != null; hold = agent.holds) {
            discard(agent, hold);
        }
    }

    // A hold ends with its run and with a restore, so a lease cannot lead to a stale task.

    /** Wakes the nodes that hold a lease, and returns whether there are any. */
    public static boolean wakeHolders(AgentState<?> agent, Lease lease) {
        boolean held = false;
        for (Hold hold = agent.holds; hold != null; hold = hold.next) {
            if (isRunningHolder(agent, hold, lease)) {
                hold.node().wake(agent);
                held = true;
            }
        }
        return held;
    }

    /** Marks the nodes that hold a lease for {@link #firstDoomed}, and returns whether there are any. */
    public static boolean doomHolders(AgentState<?> agent, Lease lease) {
        boolean held = false;
        for (Hold hold = agent.holds; hold != null; hold = hold.next) {
            if (isRunningHolder(agent, hold, lease)) {
                hold.doomed = true;
                held = true;
            }
        }
        return held;
    }

    public static @Nullable Node firstDoomed(AgentState<?> agent, Lease lease) {
        Hold hold = agent.holds;
        while (hold != null && !(hold.doomed && isRunningHolder(agent, hold, lease))) {
            hold = hold.next;
        }
        return hold == null ? null : hold.node;
    }

    private static boolean isRunningHolder(AgentState<?> agent, Hold hold, Lease lease) {
        return lease.equals(hold.subject) && hold.node().runsIn(agent.words);
    }

    void compact() {
        pool.compact();
    }
}
