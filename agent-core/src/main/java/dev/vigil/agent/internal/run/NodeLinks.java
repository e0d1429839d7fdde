package dev.vigil.agent.internal.run;

import dev.vigil.agent.ExitReason;

/** Everything that links running nodes to the world outside them. */
public record NodeLinks(Subscriptions subscriptions, KeyWaits keyWaits, Handles handles, Leases leases) {
    /** A leaf is awake, so nothing that it waited for is to wake it. */
    static void disarm(AgentState<?> agent, Node node) {
        for (Subscription each = agent.subscriptions; each != null; each = each.next) {
            each.armed &= each.node != node;
        }
        for (KeyWaits.KeyWait each = agent.keyWaits; each != null; each = each.next) {
            each.armed &= each.node != node;
        }
        for (Handles.Handle each = agent.handles; each != null; each = each.next) {
            each.armed &= each.node != node;
        }
    }

    /** A node has exited. */
    void end(AgentState<?> agent, Node node, ExitReason reason) {
        subscriptions.end(agent, node, reason);
        keyWaits.end(agent, node);
        handles.end(agent, node);
        leases.end(agent, node);
    }

    /** Forgets all of an agent's, and calls nobody. */
    public void drop(AgentState<?> agent) {
        subscriptions.drop(agent);
        keyWaits.end(agent, null);
        handles.end(agent, null);
        leases.drop(agent);
    }

    public void compact() {
        subscriptions.compact();
        keyWaits.compact();
        leases.compact();
    }
}
