package dev.vigil.statetree;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.internal.DeciderContext;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Offers the queued events to the active states, and has done with those that lead nowhere. */
final class EventTriggers<P> {
    private final Round<P> round;
    private final DeciderContext decider;
    private final Selector<P> selector;
    private final boolean hasPriorities;
    private final Move<P> answer = new Move<>();
    private final Move<P> best = new Move<>();

    EventTriggers(Round<P> round, Selector<P> selector, boolean hasPriorities) {
        this.round = round;
        this.decider = round.decider;
        this.selector = selector;
        this.hasPriorities = hasPriorities;
    }

    /** The move of the oldest event that leads somewhere, unless a later one has a higher priority. */
    Move<P> choose() {
        best.clear();
        for (AiEvent event = next(null); event != null; event = next(event)) {
            boolean traced = !best.exists() && isNews(event) && round.isTraced();
            findAnswer(event, traced);
            if (!answer.exitsStates()) {
                if (!best.exists()) {
                    finishWith(event);
                }
            } else if (answer.priority() > best.priority() && !waits(traced)) {
                best.set(answer);
                if (!hasPriorities) {
                    break;
                }
            }
        }
        return best;
    }

    private @Nullable AiEvent next(@Nullable AiEvent previous) {
        AiEvent event = decider.pendingAfter(previous);
        return event != null && round.beforeTasks && !round.isEarly(event) ? null : event;
    }

    /** An event that is held is judged in every round, but traced only in its first. */
    private boolean isNews(AiEvent event) {
        return !decider.wasHeld(event) && (round.beforeTasks || !round.isEarly(event));
    }

    private boolean waits(boolean traced) {
        Edge<P> edge = Objects.requireNonNull(answer.edge);
        boolean waits = round.mustWait(answer);
        edge.setRefusal(waits ? Edge.Refusal.UNINTERRUPTIBLE : Edge.Refusal.NONE);
        if (waits && traced) {
            round.trace(edge, Edge.Refusal.UNINTERRUPTIBLE);
        }
        return waits;
    }

    private void finishWith(AiEvent event) {
        if (answer.kind == Move.Kind.START_DELAY) {
            Objects.requireNonNull(answer.edge).startDelay(event);
            round.restless = true;
        }
        if (answer.kind == Move.Kind.START_DELAY || answer.kind == Move.Kind.SWALLOW) {
            decider.spend(event);
        } else {
            decider.pass(event, answer.exists());
        }
    }

    /** Sets {@link #answer} to the first transition of the highest priority that takes the event. */
    private void findAnswer(AiEvent event, boolean traced) {
        answer.clear();
        boolean swallowed = false;
        for (StateNode<P> state = round.leaf; state != null && !swallowed; state = state.parent) {
            for (int i = 0; i < state.edges.size(); i++) {
                Edge<P> edge = state.edges.get(i);
                boolean swallows = edge.transition.target == Transition.Target.SWALLOW;
                if ((swallows || edge.priority > answer.priority()) && edge.transition.hears(event.tag())) {
                    decider.offer(event);
                    Move<P> move = attempt(edge, event, traced);
                    decider.offer(null);
                    swallowed |= move.kind == Move.Kind.SWALLOW;
                    if (move.beats(answer)) {
                        answer.set(move);
                    }
                }
            }
        }
    }

    private Move<P> attempt(Edge<P> edge, AiEvent event, boolean traced) {
        if (edge.check != null && !edge.check.test()) {
            if (traced) {
                round.trace(edge, Edge.Refusal.CONDITION);
            }
            return selector.plain(Move.Kind.NONE, edge, event);
        }
        Move<P> move;
        if (edge.transition.delay == 0) {
            move = selector.aim(edge, event, false);
        } else {
            boolean moot = edge.isDelaying() || edge.isThere(round.leaf);
            move = selector.plain(moot ? Move.Kind.STAY : Move.Kind.START_DELAY, edge, event);
        }
        if (traced && !move.exists()) {
            round.trace(edge, Edge.Refusal.TARGET);
        } else if (traced && move.kind == Move.Kind.STAY) {
            round.trace(edge, Reasons.staying(edge, round.leaf));
        }
        return move;
    }

    /** Uses up the winner's event, and those that would have led elsewhere but for its higher priority. */
    void spendFor(Move<P> winner) {
        if (winner.hasQueuedEvent()) {
            decider.spend(Objects.requireNonNull(winner.event));
        }
        if (winner.priority() <= Priority.NORMAL.rank) {
            return;
        }
        for (AiEvent event = next(null); event != null; event = next(event)) {
            findAnswer(event, false);
            if (answer.exitsStates() && answer.priority() < winner.priority()) {
                decider.spend(event);
                round.trace(Objects.requireNonNull(answer.edge), "a transition of a higher priority won");
            }
        }
    }

    /** Keeps the events that still wait for this tree from being used up by a tree inside it. */
    void keepBackWaiting() {
        for (AiEvent event = next(null); event != null; event = next(event)) {
            decider.keepBack(event);
        }
    }
}
