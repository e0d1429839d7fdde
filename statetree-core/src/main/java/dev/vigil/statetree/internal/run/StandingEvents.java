package dev.vigil.statetree.internal.run;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.internal.spi.EventKind;
import dev.vigil.agent.internal.spi.Inbox;
import dev.vigil.statetree.StateSelection;
import dev.vigil.statetree.internal.chart.StateDefinition;
import dev.vigil.statetree.internal.chart.TransitionDefinition;
import dev.vigil.statetree.internal.node.StateNode;
import dev.vigil.statetree.internal.node.TransitionEdge;
import java.util.List;

/**
 * Brings a tree back to a standing event, such as "it has a target", after something else has drawn it away. The event is
 * offered again once the tree is at ease. So it is a second after the work has failed with no transition for that. Work
 * that has succeeded, or was ended by a timer, is not taken up again.
 */
final class StandingEvents<P> {
    /** Seconds before work that has failed is tried again. */
    private static final double RETRY = 1;

    private final Inbox inbox;
    private final List<TransitionEdge<P>> edges;

    StandingEvents(Inbox inbox, List<TransitionEdge<P>> edges) {
        this.inbox = inbox;
        this.edges = edges;
    }

    /** A move into the state that an event leads to settles that event. */
    void dismissFor(StateChange<P> move) {
        for (AiEvent event = inbox.standingAfter(null); event != null; event = inbox.standingAfter(event)) {
            if (endsWhereItLeads(move, event)) {
                inbox.unpark(event);
            }
        }
    }

    /** @param failed whether the move follows a failure that no transition has answered */
    void noteInterruption(StateChange<P> move, StateNode<P> from, boolean failed) {
        for (AiEvent event = inbox.standingAfter(null); event != null; event = inbox.standingAfter(event)) {
            if ((failed || interrupts(move)) && !isAtEase(from.state, 0) && !endsWhereItLeads(move, event)) {
                inbox.remind(event, failed ? RETRY : 0);
            }
        }
    }

    /** The whole tree is being aborted. */
    void noteAbort() {
        for (AiEvent event = inbox.standingAfter(null); event != null; event = inbox.standingAfter(event)) {
            inbox.remind(event, 0);
        }
    }

    private boolean interrupts(StateChange<P> move) {
        if (move.event != null) {
            return !move.hasQueuedEvent() || inbox.kind(move.event) != EventKind.STANDING;
        }
        return move.edge != null && move.edge.transition.trigger == TransitionDefinition.Trigger.CONDITION;
    }

    private boolean endsWhereItLeads(StateChange<P> move, AiEvent event) {
        for (int i = 0; move.leaf != null && i < edges.size(); i++) {
            TransitionDefinition<P> transition = edges.get(i).transition;
            StateDefinition<P> to = transition.destination;
            if (to != null && to.parent != null && transition.hears(event.tag()) && to.encloses(move.leaf.state)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a transition ignores an event for now. One that applies during the work itself waits until that is over. */
    boolean ignores(TransitionEdge<P> edge, AiEvent event, StateNode<P> leaf) {
        StateDefinition<P> to = edge.transition.destination;
        return inbox.isReminder(event)
                && (to == null || edge.from.state.encloses(to))
                && !isAtEase(leaf.state, edge.from.depth);
    }

    /** Whether a selection from this depth ends in the leaf when no enter condition holds. */
    private static boolean isAtEase(StateDefinition<?> leaf, int depth) {
        for (StateDefinition<?> state = leaf; state.depth > depth && state.parent != null; state = state.parent) {
            if (!state.enterConditions.isEmpty() || !isFirstChoice(state, state.parent)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isFirstChoice(StateDefinition<?> state, StateDefinition<?> parent) {
        int first = 0;
        while (!parent.children.get(first).enterConditions.isEmpty()) {
            first++;
        }
        return parent.selection != StateSelection.IN_ORDER || parent.children.get(first) == state;
    }
}
