package dev.vigil.statetree.internal.run;

import dev.vigil.statetree.internal.node.StateNode;
import dev.vigil.statetree.internal.node.TreeLayout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides between the best moves of the three kinds of trigger. It exits and enters nothing. */
final class TransitionResolver<P> {
    private final TransitionPass<P> pass;
    private final StateSelector<P> selector;
    private final StandingEvents<P> reminders;
    private final EventTriggers<P> events;
    private final LevelTriggers<P> levels;
    private final CompletionTrigger<P> completion;
    private final StateChange<P> noMove = new StateChange<>();

    TransitionResolver(TransitionPass<P> pass, TreeLayout<P> tree) {
        this.pass = pass;
        selector = new StateSelector<>(pass);
        reminders = new StandingEvents<>(tree.inbox, tree.edges);
        events = new EventTriggers<>(pass, selector, reminders, tree.chart.hasPriorities);
        levels = new LevelTriggers<>(pass, selector);
        completion = new CompletionTrigger<>(pass, selector);
    }

    void beginThink() {
        pass.beginThink();
        events.beginThink();
    }

    StateChange<P> firstSelection() {
        StateChange<P> move = selector.aimFromRoot();
        StateNode<P> grave = pass.incapacity.graveInsteadOf(move.leaf, pass.inbox);
        return grave == null ? move : selector.aimAt(grave);
    }

    /** The move that must be made now, with its trigger used up; or null. */
    @Nullable
    StateChange<P> nextMove(StateNode<P> leaf) {
        pass.begin(leaf);
        // After the tasks, conditions and timers take part only for the sake of one that waited for the tasks' end.
        boolean withLevels = pass.beforeTasks || pass.blocked;
        StateChange<P> byEvent = events.choose();
        StateChange<P> byLevel = withLevels ? levels.choose() : noMove;
        StateChange<P> byCompletion = completion.choose();
        StateChange<P> lasting = byCompletion.beats(byLevel) ? byCompletion : byLevel;
        StateChange<P> winner = lasting.beats(byEvent) && !cameFirst(byEvent, lasting) ? lasting : byEvent;
        if (!winner.exists()) {
            return null;
        }
        if (pass.entersTwice(winner)) {
            pass.restless = true;
            return null;
        }
        events.spendFor(winner);
        completion.forget();
        return winner;
    }

    private boolean cameFirst(StateChange<P> byEvent, StateChange<P> lasting) {
        return byEvent.exists()
                && byEvent.priority() == lasting.priority()
                && lasting.answersCompletion()
                && events.goesBeforeCompletion(Objects.requireNonNull(byEvent.event));
    }

    void letTasksRun() {
        events.keepBackWaiting();
        pass.beforeTasks = false;
    }

    /** The whole tree is being aborted. */
    void noteAbort() {
        reminders.noteAbort();
    }
}
