package dev.vigil.statetree.internal.explain;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.spi.Inbox;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.statetree.StateSelection;
import dev.vigil.statetree.internal.chart.TransitionDefinition;
import dev.vigil.statetree.internal.node.IncapacitatedStates;
import dev.vigil.statetree.internal.node.StateNode;
import dev.vigil.statetree.internal.node.TransitionEdge;
import dev.vigil.statetree.internal.node.TreeLayout;
import java.util.Objects;

/** Writes an active state's part of an agent's explanation. It changes nothing. */
final class ActiveStateExplainer<P> {
    private final StateNode<P> state;
    private final StateNode<P> leaf;
    private final Inbox inbox;
    private final IncapacitatedStates<P> incapacity;
    private final Explanation out;

    ActiveStateExplainer(StateNode<P> state, TreeLayout<P> tree, Explanation out) {
        this.state = state;
        this.leaf = tree.leaf();
        this.inbox = tree.inbox;
        this.incapacity = tree.incapacity;
        this.out = out;
    }

    void explain() {
        if (state.parent != null && out.isSummary()) {
            out.remark(TransitionReasons.entryOf(state));
        }
        if (state.active.hasCompleted()) {
            out.remark("has " + TransitionReasons.outcome(state.active.failure()));
        }
        if (state.parent != null && out.isSummary()) {
            explainRivals(state.parent);
        }
        for (TransitionEdge<P> edge : state.edges) {
            TransitionDefinition<P> transition = edge.transition;
            if (transition.isCompletion() ? answersCompletion(transition) : !edge.isThere(leaf)) {
                if (transition.target == TransitionDefinition.Target.SWALLOW) {
                    out.line("stays " + transition.describeTrigger() + transition.describeProviso());
                } else {
                    explainEdge("", edge, obstacle(edge));
                }
            }
        }
    }

    private void explainRivals(StateNode<P> parent) {
        for (StateNode<P> rival : parent.children) {
            if (rival == state && parent.state.selection == StateSelection.IN_ORDER) {
                return;
            }
            if (rival != state && !TransitionReasons.canEnter(rival)) {
                out.line("not " + rival + ": " + TransitionReasons.unselectable(rival));
            } else if (rival != state && parent.state.selectsByScore()) {
                out.line("not " + rival + ": " + compareScores(rival, parent.state.selection));
            }
        }
    }

    /** Scores are as of now, so the rival's may be the higher. */
    private String compareScores(StateNode<P> rival, StateSelection selection) {
        double theirs = rival.score.getAsDouble();
        double own = state.score.getAsDouble();
        String scores = "it scores " + Text.exact(theirs) + " against " + Text.exact(own);
        if (theirs <= own) {
            return scores;
        }
        return scores
                + (selection == StateSelection.HIGHEST_SCORE
                        ? ", but scores count only at a selection, and there has been no new one"
                        : ", but the last selection drew " + state);
    }

    private boolean answersCompletion(TransitionDefinition<P> transition) {
        for (StateNode<P> each : leaf.path) {
            if (each.active.hasCompleted()) {
                return each.depth >= state.depth && transition.answers(each.active.result());
            }
        }
        return false;
    }

    /** Says why a transition of this state has not been taken, for the state that it leads to. */
    void explainWayOut(TransitionEdge<P> edge) {
        TransitionDefinition<P> transition = edge.transition;
        String obstacle;
        if (transition.isCompletion() && !answersCompletion(transition)) {
            obstacle = "that has not happened";
        } else {
            obstacle = obstacle(edge);
            if (obstacle.isEmpty()) {
                obstacle = transition.trigger == TransitionDefinition.Trigger.EVENT
                        ? "it waits for that event"
                        : "that is due now";
            }
        }
        explainEdge((state.parent == null ? "any state" : state.toString()) + " ", edge, obstacle);
    }

    private void explainEdge(String subject, TransitionEdge<P> edge, String obstacle) {
        TransitionDefinition<P> transition = edge.transition;
        StateNode<P> target = edge.target(leaf);
        String where = transition.describeTarget()
                + (transition.target == TransitionDefinition.Target.PREVIOUS && target != null ? " to " + target : "");
        out.line(subject + "goes " + where + " " + transition.describeCause()
                + (obstacle.isEmpty() ? "" : ": " + obstacle));
        long due = due(edge);
        if (due > state.context().world().exactTime()) {
            long length = edge.isDelaying() ? transition.delay : transition.time;
            out.withTimer(Ticks.toSeconds(due - length), Ticks.toSeconds(due));
        }
    }

    private static long due(TransitionEdge<?> edge) {
        return Math.max(
                edge.transition.trigger == TransitionDefinition.Trigger.TIME ? edge.timeUp() : 0, edge.deadline());
    }

    /** What stands in a transition's way, beyond the wait for its trigger. */
    private String obstacle(TransitionEdge<P> edge) {
        TransitionDefinition<P> transition = edge.transition;
        if (incapacity.bars(edge, incapacity.peekDeath(leaf))) {
            return "not while it is dead";
        }
        if (due(edge) > state.context().world().exactTime()) {
            return "due in " + out.timeUntil(Ticks.toSeconds(due(edge)));
        }
        TransitionEdge<P> swallower = edge.swallower(leaf);
        if (swallower != null) {
            return swallower.from + " swallows that";
        }
        boolean awaitsEvent = transition.trigger == TransitionDefinition.Trigger.EVENT && !edge.isDelaying();
        if (awaitsEvent && isHolding(transition)) {
            return edge.waitsForUninterruptibleWork()
                    ? TransitionReasons.UNINTERRUPTIBLE
                    : "its event waits for the next update";
        }
        // The conditions of an event's transition may read an event that has not come yet.
        if (edge.check != null && awaitsEvent) {
            return "";
        }
        if (edge.check != null && !edge.isDelaying() && !edge.check.peek()) {
            // The line has named the condition already, so only the values behind it are news.
            String name = Objects.requireNonNull(transition.condition).name();
            String described = edge.check.describe();
            return described.startsWith(name)
                    ? "not so now" + described.substring(name.length())
                    : "it needs " + edge.check.describeNeed();
        }
        StateNode<P> target = edge.target(leaf);
        TransitionEdge<P> holder = target == null ? null : edge.holder(leaf, target, target.firstToEnter(), false);
        if (holder != null) {
            return "the transition " + holder.transition + " holds too, and comes first";
        }
        String unselectable = transition.endsTree() ? "" : TransitionReasons.unselectable(edge.target(leaf));
        return unselectable.isEmpty() && !awaitsEvent && edge.waitsForUninterruptibleWork()
                ? TransitionReasons.UNINTERRUPTIBLE
                : unselectable;
    }

    /** Whether an event for this transition has been seen and is still waiting. */
    private boolean isHolding(TransitionDefinition<P> transition) {
        AiEvent event = inbox.pendingAfter(null);
        while (event != null && !(inbox.wasHeld(event) && transition.hears(event.tag()))) {
            event = inbox.pendingAfter(event);
        }
        return event != null;
    }
}
