package dev.vigil.agent;

import org.jspecify.annotations.Nullable;

/**
 * Reaches a task through a lease that it holds. A hold ends with its run and with a restore, so it cannot lead to a
 * stale task.
 */
final class LeaseHolders {
    /** In the number of a lease's tie: an abort is queued. A later hold of the same lease starts without it. */
    private static final long DOOMED = 1;

    private LeaseHolders() {}

    static boolean wake(Agent<?> agent, Lease lease) {
        boolean held = false;
        for (Tie tie = agent.ties; tie != null; tie = tie.next) {
            Node holder = holder(agent, tie, lease);
            if (holder != null) {
                holder.wake(agent);
                held = true;
            }
        }
        return held;
    }

    static boolean abort(Agent<?> agent, Lease lease, String cause) {
        boolean held = false;
        for (Tie tie = agent.ties; tie != null; tie = tie.next) {
            if (holder(agent, tie, lease) != null) {
                tie.number = DOOMED;
                held = true;
            }
        }
        if (held) {
            agent.world.lifecycle.abortHolders(agent, lease, cause);
        }
        return held;
    }

    /** Carries out {@link #abort}, now that no callback is running. */
    static void exitDoomed(Agent<?> agent, Lease lease, String cause) {
        for (Tie tie = agent.ties; tie != null; ) {
            Node holder = holder(agent, tie, lease);
            if (holder != null && tie.number == DOOMED) {
                agent.world.thinker.exitBranch(agent, holder, cause);
                tie = agent.ties;
            } else {
                tie = tie.next;
            }
        }
    }

    private static @Nullable Node holder(Agent<?> agent, Tie tie, Lease lease) {
        Node node = tie.kind == Tie.Kind.LEASE && lease.equals(tie.subject) ? tie.node : null;
        return node != null && node.runsIn(agent.words) ? node : null;
    }
}
