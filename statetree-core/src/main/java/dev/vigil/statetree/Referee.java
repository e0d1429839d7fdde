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

    Referee(Round<P> round, TreeRunner<P> tree) {
        this.round = round;
        selector = new Selector<>(round);
        events = new EventTriggers<>(round, selector, tree);
        levels = new LevelTriggers<>(round, selector);
        completion = new CompletionTrigger<>(round, selector);
    }

    void beginThink() {
        round.beginThink();
        events.beginThink();
    }

    Move<P> firstSelection() {
        Move<P> move = selector.aimFromRoot();
        StateNode<P> grave = round.incapacity.graveInsteadOf(move.leaf, round.inbox);
        return grave == null ? move : selector.aimAt(grave);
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
        if (round.entersTwice(winner)) {
            round.restless = true;
            return null;
        }
        events.spendFor(winner);
        completion.forget();
        return winner;
    }

    private boolean cameFirst(Move<P> byEvent, Move<P> lasting) {
        return byEvent.exists()
                && byEvent.priority() == lasting.priority()
                && lasting.answersCompletion()
                && events.goesBeforeCompletion(Objects.requireNonNull(byEvent.event));
    }

    void letTasksRun() {
        events.keepBackWaiting();
        round.beforeTasks = false;
    }
}
