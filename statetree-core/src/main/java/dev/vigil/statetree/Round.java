package dev.vigil.statetree;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.DeciderContext;
import dev.vigil.agent.internal.Inbox;
import org.jspecify.annotations.Nullable;

/**
 * One look at the transitions, of which a think has at least two. It holds what is active, and what the looks so far have
 * found out about when to look again.
 */
final class Round<P> {
    final TaskContext<?> context;
    final DeciderContext decider;
    final Inbox inbox;
    final Incapacity<P> incapacity;
    final String treeName;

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

    Round(TreeRunner<P> tree, StateNode<P> root) {
        context = tree.context();
        decider = tree.decider();
        inbox = tree.inbox;
        incapacity = tree.incapacity;
        treeName = root.state.name;
        leaf = root;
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
            if (state.stay.hasCompleted()) {
                completed = state;
            }
        }
    }

    boolean isEarly(AiEvent event) {
        return inbox.sequence(event) <= lastEarlyEvent;
    }

    /** Whether a transition is out of play because the agent is dead. */
    boolean isBarred(Edge<P> edge) {
        return deathDepth > 0 && incapacity.bars(edge, deathDepth);
    }

    /** A state is entered at most once in an update, which is what keeps a cycle from hanging. */
    boolean entersTwice(Move<P> move) {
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
    boolean mustWait(Move<P> move) {
        boolean waits = move.priority() != Priority.CRITICAL.rank
                && !leaf.path.get(move.depth).node().mayInterrupt();
        blocked |= waits;
        return waits;
    }

    boolean isTraced() {
        return context.agent().isTraced();
    }

    /** Notes why a lasting trigger is turned down, and traces it the first time. */
    void refuse(Edge<P> edge, Edge.Refusal why) {
        if (edge.setRefusal(why) && isTraced()) {
            trace(edge, why);
        }
    }

    void trace(Edge<P> edge, Edge.Refusal why) {
        trace(edge, Reasons.refusal(edge, why, leaf));
    }

    void trace(Edge<P> edge, String refusal) {
        if (isTraced()) {
            boolean swallows = edge.transition.target == Transition.Target.SWALLOW;
            StateNode<P> target = edge.target(leaf);
            context.agent()
                    .report(new TransitionTurnedDown(
                            context.actor(),
                            treeName,
                            edge.from.state.name,
                            edge.transition.toString(),
                            swallows,
                            refusal,
                            target == null || target.isActive() ? null : target.node()));
        }
    }
}
