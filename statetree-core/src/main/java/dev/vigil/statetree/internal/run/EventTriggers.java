package dev.vigil.statetree.internal.run;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.internal.spi.EventKind;
import dev.vigil.agent.internal.spi.Inbox;
import dev.vigil.agent.internal.spi.Vitals;
import dev.vigil.statetree.internal.chart.TransitionDefinition;
import dev.vigil.statetree.internal.node.StateNode;
import dev.vigil.statetree.internal.node.TransitionEdge;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Picks the queued event whose turn it is, and has done with those that lead nowhere. */
final class EventTriggers<P> {
    private static final int ANY_PRIORITY = -1;

    private final TransitionPass<P> pass;
    private final Inbox inbox;
    private final EventMatcher<P> answers;
    private final StandingEvents<P> reminders;
    private final boolean hasPriorities;
    private final StateChange<P> best = new StateChange<>();

    // Of the last move in this think, if a queued event caused it.
    private long takenSequence;
    private boolean takenWasGame;
    private @Nullable GameTag takenTag;
    private int takenDepth;
    private int takenPriority;

    /** A sense event has let the tasks go first in this think. */
    private boolean senseDeferred;

    // Of one look through the queue.
    /** An event waits for the tasks to tick, and so do those behind it, up to this priority. */
    private int leftUpTo;
    /** A sense event waits, and those behind it must keep their order. */
    private boolean senseWaits;
    /** No event that leads elsewhere has come between {@link #best} and the present one. */
    private boolean nextToBest;

    EventTriggers(
            TransitionPass<P> pass, StateSelector<P> selector, StandingEvents<P> reminders, boolean hasPriorities) {
        this.pass = pass;
        this.inbox = pass.inbox;
        this.reminders = reminders;
        this.answers = new EventMatcher<>(pass, selector, reminders);
        this.hasPriorities = hasPriorities;
    }

    void beginThink() {
        takenSequence = 0;
        takenWasGame = false;
        senseDeferred = false;
    }

    /** The move of the oldest event that leads somewhere, unless a later one {@linkplain #outranksBest outranks} it. */
    StateChange<P> choose() {
        best.clear();
        leftUpTo = ANY_PRIORITY;
        senseWaits = false;
        for (AiEvent event = next(null); event != null && !isDecided(); event = next(event)) {
            if (!(senseWaits && isSensed(event))) {
                judge(event);
            }
        }
        return best;
    }

    private boolean isDecided() {
        return !hasPriorities && (leftUpTo != ANY_PRIORITY || (best.exists() && !mayBeOutranked()));
    }

    private void judge(AiEvent event) {
        boolean first = !best.exists() && leftUpTo == ANY_PRIORITY;
        boolean traced = first && isNews(event) && pass.isTraced();
        StateChange<P> answer = answers.find(event, traced);
        if (answer.exists() && cutsHandlerShort(event, answer)) {
            leftUpTo = Math.max(leftUpTo, takenPriority);
        } else if (!answer.exitsStates()) {
            if (first) {
                finishWith(event, answer);
            }
        } else if (answer.priority() > leftUpTo && !waitsForRecovery(event, answer)) {
            weigh(event, answer, traced);
        }
    }

    private void weigh(AiEvent event, StateChange<P> answer, boolean traced) {
        boolean repeats = repeatsBest(event, answer);
        nextToBest = false;
        if (!(repeats || outranksBest(event, answer)) || waits(answer, traced)) {
            return;
        }
        if (isOvertaken(event)) {
            inbox.spend(event);
            pass.trace(Objects.requireNonNull(answer.edge), "a later event has been acted on");
        } else if (!isSensed(event) || mayTakeSensed(event, answer)) {
            if (repeats) {
                inbox.spend(Objects.requireNonNull(best.event));
            }
            best.set(answer);
            nextToBest = true;
        }
    }

    private boolean isSensed(AiEvent event) {
        return inbox.kind(event).isSensed();
    }

    private boolean mayBeOutranked() {
        AiEvent event = Objects.requireNonNull(best.event);
        return isSensed(event) || (inbox.kind(event) == EventKind.GAME && pass.entersTwice(best));
    }

    /**
     * At equal priority, a sense event gives way to any other. So does a game's event that has to wait for the next update,
     * to a system's: a long burst must not keep an agent from noticing a blow.
     */
    private boolean outranksBest(AiEvent event, StateChange<P> answer) {
        if (answer.priority() != best.priority()) {
            return answer.priority() > best.priority();
        }
        if (isSensed(event) || !mayBeOutranked()) {
            return false;
        }
        return isSensed(Objects.requireNonNull(best.event))
                || (inbox.kind(event) != EventKind.GAME && !pass.entersTwice(answer));
    }

    /** Of sense events in a row that would each restart a state, the last one does. */
    private boolean repeatsBest(AiEvent event, StateChange<P> answer) {
        return best.exists()
                && nextToBest
                && answer.edge == best.edge
                && Objects.requireNonNull(answer.edge).transition.restart
                && isSensed(event)
                && isSensed(Objects.requireNonNull(best.event));
    }

    /** Returns false, having put the event off or merged it, if taking it now would hold up others. */
    private boolean mayTakeSensed(AiEvent event, StateChange<P> answer) {
        if (pass.entersTwice(answer)) {
            if (Objects.requireNonNull(answer.leaf).staysActive() || isRepeatedLater(event)) {
                inbox.spend(event);
            } else {
                senseWaits = true;
            }
            return false;
        }
        if (pass.beforeTasks && answer.priority() != TransitionDefinition.CRITICAL_RANK && inbox.hasUnreadForTasks()) {
            senseDeferred = true;
            senseWaits = true;
            return false;
        }
        return true;
    }

    private boolean isRepeatedLater(AiEvent event) {
        AiEvent later = inbox.pendingAfter(event);
        while (later != null && !later.tag().equals(event.tag())) {
            later = inbox.pendingAfter(later);
        }
        return later != null;
    }

    /** The state that a game's event has led to is ticked before another of that tag, or any for an ancestor, is taken. */
    private boolean cutsHandlerShort(AiEvent event, StateChange<P> answer) {
        return takenWasGame
                && pass.beforeTasks
                && (Objects.requireNonNull(answer.edge).from.depth < takenDepth
                        || Objects.equals(event.tag(), takenTag))
                && answer.priority() <= takenPriority;
    }

    /** Whether an event that was passed over would now undo a later one, as a second "open" would undo "close". */
    private boolean isOvertaken(AiEvent event) {
        if (inbox.sequence(event) >= takenSequence || pass.completed != null) {
            return false;
        }
        return isSensed(event)
                || (takenWasGame && inbox.kind(event) == EventKind.GAME && inbox.isParkedBeside(event, takenSequence));
    }

    /** A stagger has the agent learn of its target again, which must not end the state that plays the stagger. */
    private boolean waitsForRecovery(AiEvent event, StateChange<P> answer) {
        return inbox.kind(event) == EventKind.STANDING
                && pass.incapacity.reachesIntoReeling(Objects.requireNonNull(answer.edge), pass.leaf)
                && (pass.beforeTasks || pass.context.actor().hasTag(Vitals.REELING));
    }

    /** An event that was there before the state completed, as one held by uninterruptible work is, wins a tie. */
    boolean goesBeforeCompletion(AiEvent event) {
        return pass.isEarly(event) && !(isSensed(event) && (senseDeferred || takenWasGame));
    }

    private @Nullable AiEvent next(@Nullable AiEvent previous) {
        AiEvent event = inbox.pendingAfter(previous);
        return event != null && pass.beforeTasks && !pass.isEarly(event) ? null : event;
    }

    /** An event that is held is judged in every pass, but traced only in its first. */
    private boolean isNews(AiEvent event) {
        return !inbox.wasHeld(event) && (pass.beforeTasks || !pass.isEarly(event));
    }

    private boolean waits(StateChange<P> answer, boolean traced) {
        TransitionEdge<P> edge = Objects.requireNonNull(answer.edge);
        boolean waits = pass.mustWait(answer);
        edge.setRefusal(waits ? TransitionEdge.Refusal.UNINTERRUPTIBLE : TransitionEdge.Refusal.NONE);
        if (waits && traced) {
            pass.trace(edge, TransitionEdge.Refusal.UNINTERRUPTIBLE);
        }
        return waits;
    }

    private void finishWith(AiEvent event, StateChange<P> answer) {
        if (answer.kind == StateChange.Kind.START_DELAY) {
            Objects.requireNonNull(answer.edge).startDelay(event);
            pass.restless = true;
        }
        if (answer.kind == StateChange.Kind.START_DELAY || answer.kind == StateChange.Kind.SWALLOW) {
            inbox.spend(event);
            return;
        }
        inbox.pass(event, answer.exists());
        if (inbox.kind(event) == EventKind.GAME && waitsBehindDelay(event, answer)) {
            inbox.park(event);
        } else if (answers.heard) {
            inbox.unpark(event);
        }
    }

    /** Whether the event belongs to the burst whose first has started a delay. */
    private boolean waitsBehindDelay(AiEvent event, StateChange<P> answer) {
        TransitionEdge<P> edge = answer.exists() ? answer.edge : null;
        return edge != null && edge.isDelaying() && (inbox.isParked(event) || edge.hasJustStartedDelay());
    }

    /** Uses up the winner's event, sets aside those that lost to its higher priority, and has the next state offered what is parked. */
    void spendFor(StateChange<P> winner) {
        AiEvent taken = winner.hasQueuedEvent() ? winner.event : null;
        takenSequence = taken == null ? 0 : inbox.sequence(taken);
        takenWasGame = taken != null && inbox.kind(taken) == EventKind.GAME;
        takenTag = taken == null ? null : taken.tag();
        takenDepth = winner.depth;
        takenPriority = winner.priority();
        if (taken != null) {
            inbox.spend(taken);
        }
        reopen(winner);
        if (winner.priority() > TransitionDefinition.NORMAL_RANK) {
            setAsideOutranked(winner, taken != null && isSensed(taken));
        }
        StateNode<P> completed = winner.edge == null ? pass.completed : null;
        reminders.noteInterruption(winner, pass.leaf, completed != null && completed.active.failure() != null);
    }

    private void reopen(StateChange<P> winner) {
        reminders.dismissFor(winner);
        inbox.reopenParked();
        if (pass.beforeTasks && winner.answersCompletion()) {
            // The state was over before this think's events came, so they are the next one's.
            inbox.reopenUnwanted();
        }
    }

    private void setAsideOutranked(StateChange<P> winner, boolean bySense) {
        for (AiEvent event = next(null); event != null; event = next(event)) {
            StateChange<P> answer = answers.find(event, false);
            if (!answer.exitsStates() || answer.priority() >= winner.priority()) {
                continue;
            }
            // One whose transition still applies afterwards would only undo the winner's.
            boolean listenerLeaves = Objects.requireNonNull(answer.edge).from.depth >= winner.depth;
            if (inbox.isParked(event) || (inbox.kind(event) == EventKind.GAME && (bySense || listenerLeaves))) {
                inbox.park(event);
                inbox.pass(event, true);
            } else {
                inbox.spend(event);
            }
            pass.trace(Objects.requireNonNull(answer.edge), "a transition of a higher priority won");
        }
    }

    /** Keeps the events that still wait for this tree from being used up by a tree inside it. */
    void keepBackWaiting() {
        for (AiEvent event = next(null); event != null; event = next(event)) {
            inbox.keepBack(event);
        }
    }
}
