package dev.vigil.agent.internal.run;

import dev.vigil.agent.Lease;
import org.jspecify.annotations.Nullable;

/**
 * Reaches a task through a lease that it holds. A hold ends with its run and with a restore, so it cannot lead to a
 * stale task.
 */
public final class LeaseHolders {
    /** In the number of a lease's tie: an abort is queued. A later hold of the same lease starts without it. */
    private static final long DOOMED = 1;

    private LeaseHolders() {}

    public static boolean wake(AgentState<?> agent, Lease lease) {
        boolean held = false;
        for (Binding tie = agent.ties; tie != null; tie = tie.next) {
            Node holder = holder(agent, tie, lease);
            if (holder != null) {
                holder.wake(agent);
                held = true;
            }
        }
        return held;
    }

    /** Marks the holders for {@link #exitDoomed}, and returns whether there are any. */
    public static boolean doom(AgentState<?> agent, Lease lease) {
        boolean held = false;
        for (Binding tie = agent.ties; tie != null; tie = tie.next) {
            if (holder(agent, tie, lease) != null) {
                tie.number = DOOMED;
                held = true;
            }
        }

        return held;
    }

    /** Aborts the marked holders, now that no callback is running. */
    public static void exitDoomed(AgentState<?> agent, Lease lease, String cause, BehaviorExecutor executor) {
        for (Binding tie = agent.ties; tie != null; ) {
            Node holder = holder(agent, tie, lease);
            if (holder != null && tie.number == DOOMED) {
                executor.exitBranch(agent, holder, cause);
                tie = agent.ties;
            } else {
                tie = tie.next;
            }
        }
    }

    private static @Nullable Node holder(AgentState<?> agent, Binding tie, Lease lease) {
        Node node = tie.kind == Binding.Kind.LEASE && lease.equals(tie.subject) ? tie.node : null;
        return node != null && node.runsIn(agent.words) ? node : null;
    }
}
