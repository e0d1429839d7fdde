package dev.vigil.statetree.internal.run;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.agent.internal.spi.Inbox;
import dev.vigil.statetree.internal.chart.TransitionDefinition;
import dev.vigil.statetree.internal.explain.TransitionReasons;
import dev.vigil.statetree.internal.node.IncapacitatedStates;
import dev.vigil.statetree.internal.node.StateNode;
import dev.vigil.statetree.internal.node.TransitionEdge;
import dev.vigil.statetree.internal.node.TreeLayout;
import org.jspecify.annotations.Nullable;

/**
 * One look at the transitions, of which a think has at least two. It holds what is active, and what the looks so far have
 * found out about when to look again.
 */
final class TransitionPass<P> {
    final TaskContext<?> context;
    final DeciderContext decider;
    final Inbox inbox;
    final IncapacitatedStates<P> incapacity;
    final TransitionRecords records;

    StateNode<P> leaf;
    /** The topmost state that has completed. */
    @Nullable
    StateNode<P> completed;

    /** The depth of the death state that a dead agent lies in; otherwise 0. */
    int deathDepth;

    boolean beforeTasks;
    /** The newest event that was queued before the tasks ran. */
    long lastEarlyEvent;

    /** Set when the tree must look again in the next think, whatever happens. */
    boolean restless;
    /** Set once a transition has had to wait for uninterruptible work in this think. */
    boolean blocked;
    /** The earliest timer that was found running. */
    long nextTimer;

    TransitionPass(TreeLayout<P> tree, TransitionRecords records) {
        context = tree.context();
        decider = tree.decider();
        inbox = tree.inbox;
        incapacity = tree.incapacity;
        this.records = records;
        leaf = tree.root;
    }

    void beginThink() {
        beforeTasks = true;
        restless = false;
        blocked = false;
        completed = null;
        lastEarlyEvent = inbox.lastSequence();
    }

    void begin(StateNode<P> activeLeaf) {
        if (leaf != activeLeaf) {
            leaf = activeLeaf;
        }
        completed = null;
        deathDepth = incapacity.watchDeath(leaf, inbox);
        for (StateNode<P> state = leaf; state != null; state = state.parent) {
            if (state.active.hasCompleted()) {
                completed = state;
            }
        }
    }

    boolean isEarly(AiEvent event) {
        return inbox.sequence(event) <= lastEarlyEvent;
    }

    /** Whether a transition is out of play because the agent is dead. */
    boolean isBarred(TransitionEdge<P> edge) {
        return deathDepth > 0 && incapacity.bars(edge, deathDepth);
    }

    /** A state is entered at most once in an update, which is what keeps a cycle from hanging. */
    boolean entersTwice(StateChange<P> move) {
        for (StateNode<P> state = move.leaf; state != null && state.depth >= move.depth; state = state.parent) {
            if (state.enteredInThink == decider.thinkNumber()) {
                return true;
            }
        }
        return false;
    }

    /** If the time has not come, the tree wakes for it. */
    boolean hasCome(long time) {
        boolean come = context.world().exactTime() >= time;
        nextTimer = come ? nextTimer : Math.min(nextTimer, time);
        return come;
    }

    /** Whether a move would cut uninterruptible work short, and may not. */
    boolean mustWait(StateChange<P> move) {
        boolean waits = move.priority() != TransitionDefinition.CRITICAL_RANK
                && !leaf.path.get(move.depth).node().mayInterrupt();
        blocked |= waits;
        return waits;
    }

    boolean isTraced() {
        return context.agent().isTraced();
    }

    /** Notes why a lasting trigger is turned down, and traces it the first time. */
    void refuse(TransitionEdge<P> edge, TransitionEdge.Refusal why) {
        if (edge.setRefusal(why) && isTraced()) {
            trace(edge, why);
        }
    }

    void trace(TransitionEdge<P> edge, TransitionEdge.Refusal why) {
        trace(edge, TransitionReasons.refusal(edge, why, leaf));
    }

    void trace(TransitionEdge<P> edge, String refusal) {
        if (isTraced()) {
            boolean swallows = edge.transition.target == TransitionDefinition.Target.SWALLOW;
            StateNode<P> target = edge.target(leaf);
            context.agent()
                    .report(records.turnedDown(
                            context.actor(),
                            edge.from.state.name,
                            edge.transition.toString(),
                            swallows,
                            refusal,
                            target == null || target.isActive() ? null : target.node()));
        }
    }
}
