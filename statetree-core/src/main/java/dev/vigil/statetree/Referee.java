package dev.vigil.statetree;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides between the best moves of the three kinds of trigger. It exits and enters nothing. */
final class Referee<P> {
    private final Round<P> round;
    private final Selector<P> selector;
    private final EventTriggers<P> events;
    private final LevelTriggers<P> levels;
    private final CompletionTrigger<P> completion;
    private final Move<P> noMove = new Move<>();

    Referee(Round<P> round, Chart<P> chart) {
        this.round = round;
        selector = new Selector<>(round);
        events = new EventTriggers<>(round, selector, chart.hasPriorities);
        levels = new LevelTriggers<>(round, selector);
        completion = new CompletionTrigger<>(round, selector);
    }

    Move<P> firstSelection() {
        return selector.aimFromRoot();
    }

    /** The move that must be made now, with its trigger used up; or null. */
    @Nullable
    Move<P> nextMove(StateNode<P> leaf) {
        round.begin(leaf);
        // After the tasks, conditions and timers take part only for the sake of one that waited for the tasks' end.
        boolean withLevels = round.beforeTasks || round.blocked;
        Move<P> byEvent = events.choose();
        Move<P> byLevel = withLevels ? levels.choose() : noMove;
        Move<P> byCompletion = completion.choose();
        Move<P> lasting = byCompletion.beats(byLevel) ? byCompletion : byLevel;
        Move<P> winner = lasting.beats(byEvent) && !cameFirst(byEvent, lasting) ? lasting : byEvent;
        if (!winner.exists()) {
            return null;
        }
        if (entersTwice(winner)) {
            round.restless = true;
            return null;
        }
        events.spendFor(winner);
        completion.forget();
        return winner;
    }

    /** An event that was there before the state completed, as one held by uninterruptible work is, wins a tie. */
    private boolean cameFirst(Move<P> byEvent, Move<P> lasting) {
        return byEvent.exists()
                && byEvent.priority() == lasting.priority()
                && lasting.answersCompletion()
                && round.isEarly(Objects.requireNonNull(byEvent.event));
    }

    /** A state is entered at most once in an update, which is what keeps a cycle from hanging. */
    private boolean entersTwice(Move<P> move) {
        for (StateNode<P> state = move.leaf; state != null && state.depth >= move.depth; state = state.parent) {
            if (state.enteredInThink == round.decider.thinkNumber()) {
                return true;
            }
        }
        return false;
    }

    void letTasksRun() {
        events.keepBackWaiting();
        round.beforeTasks = false;
    }
}
