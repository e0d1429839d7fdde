package dev.vigil.statetree;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.DeciderContext;
import org.jspecify.annotations.Nullable;

/** Decides which transition wins. It arms delays and passes over events, but exits and enters nothing. */
final class Referee<P> {
    /** Set when the tree must look again in the next think, whatever happens. */
    boolean restless;
    /** Set when a transition is waiting for uninterruptible work. */
    boolean blocked;
    /** The earliest timer that the last look at the lasting triggers found running. */
    long nextTimer;
    /** The newest event that was queued before the tasks ran. */
    long lastEarlyEvent;

    private final TreeRunner<P> tree;
    private final Selector<P> selector = new Selector<>();
    private final Decision<P> trial = new Decision<>();
    private final Decision<P> forEvent = new Decision<>();
    private final Decision<P> lasting = new Decision<>();
    private final Decision<P> winner = new Decision<>();

    private final TaskContext<?> context;
    private final DeciderContext decider;

    // The round in progress.
    private StateNode<P> leaf;
    /** The topmost state that has completed. */
    private @Nullable StateNode<P> completed;

    private boolean early;
    /** A transition has taken charge of the completion, even if it cannot fire yet. */
    private boolean completionClaimed;

    /** Only a completion transition above this priority may overrule one that is delayed or that swallows. */
    private int completionFloor;

    Referee(TreeRunner<P> tree, StateNode<P> root, TaskContext<?> context) {
        this.tree = tree;
        this.leaf = root;
        this.context = context;
        this.decider = (DeciderContext) context;
    }

    /** The first selection. It ends the tree if nothing can be selected. */
    Decision<P> start() {
        begin(null, null, null);
        trial.leaf = selector.select(tree.root, context, false);
        trial.kind = trial.leaf == null ? Decision.Kind.END_TREE : Decision.Kind.CHANGE;
        return trial;
    }

    /**
     * Finds the move to make next, if any.
     *
     * @param beforeTasks whether this is the round before the tasks are ticked
     * @param levels whether conditions and timers take part, as well as events and completions
     */
    Decision<P> decide(StateNode<P> activeLeaf, boolean beforeTasks, boolean levels) {
        leaf = activeLeaf;
        early = beforeTasks;
        completed = null;
        for (StateNode<P> state = leaf; state != null; state = state.parent) {
            completed = state.result() == Status.RUNNING ? completed : state;
        }
        winner.kind = Decision.Kind.NONE;
        weighEvents();
        if (levels || completed != null) {
            weighLastingTriggers(levels);
            if (lasting.exists() && beatsEvent(lasting)) {
                winner.set(lasting);
            }
        }
        restless |= selector.unsteady;
        selector.unsteady = false;
        return winner;
    }

    private boolean beatsEvent(Decision<P> move) {
        if (!winner.exists() || move.priority() != winner.priority()) {
            return !winner.exists() || move.priority() > winner.priority();
        }
        // An event that was there before the state completed, as one held by uninterruptible work is, comes first.
        boolean olderEvent = winner.event != null && decider.sequence(winner.event) <= lastEarlyEvent;
        return !(olderEvent && move.edge != null && move.edge.transition.isCompletion()) && move.isTriedBefore(winner);
    }

    private @Nullable AiEvent nextEvent(@Nullable AiEvent previous) {
        AiEvent event = decider.pendingAfter(previous);
        return event != null && early && decider.sequence(event) > lastEarlyEvent ? null : event;
    }

    /** The oldest event that leads somewhere wins, unless a later one has a higher priority. */
    private void weighEvents() {
        for (AiEvent event = nextEvent(null); event != null; event = nextEvent(event)) {
            boolean first = !winner.exists();
            boolean news = first && !decider.wasHeld(event) && (early || decider.sequence(event) > lastEarlyEvent);
            weigh(event, winner.priority(), news);
            if (forEvent.exitsStates() && mustWait(forEvent)) {
                if (news && forEvent.edge != null) {
                    tree.turnedDown(forEvent.edge, Reasons.UNINTERRUPTIBLE);
                }
            } else if (forEvent.exitsStates()) {
                winner.set(forEvent);
            } else if (first) {
                dispose(event);
            }
            if (winner.exists() && !tree.hasPriorities) {
                return;
            }
        }
    }

    private void dispose(AiEvent event) {
        if (forEvent.kind == Decision.Kind.ARM && forEvent.edge != null) {
            forEvent.edge.arm(decider, event);
            restless = true;
        }
        if (forEvent.kind == Decision.Kind.ARM || forEvent.kind == Decision.Kind.SWALLOW) {
            decider.spend(event);
        } else {
            decider.pass(event, forEvent.exists());
        }
    }

    /** Sets {@link #forEvent} to the event's best move of a priority above {@code floor}. */
    private void weigh(AiEvent event, int floor, boolean traced) {
        forEvent.kind = Decision.Kind.NONE;
        for (StateNode<P> state = leaf; state != null && forEvent.kind != Decision.Kind.SWALLOW; state = state.parent) {
            for (int i = 0; i < state.edges.size(); i++) {
                Edge<P> edge = state.edges.get(i);
                if (edge.transition.hears(event.tag()) && edge.transition.priority.rank > forEvent.priority()) {
                    decider.offer(event);
                    tryOnEvent(edge, event, traced);
                    decider.offer(null);
                }
            }
        }
        if (forEvent.priority() <= floor) {
            forEvent.kind = Decision.Kind.NONE;
        }
    }

    private void tryOnEvent(Edge<P> edge, AiEvent event, boolean traced) {
        traced &= context.agent().isTraced();
        if (edge.check != null && !edge.check.test()) {
            if (traced) {
                tree.turnedDown(edge, Reasons.doesNotHold(edge.check));
            }
            return;
        }
        begin(edge, leaf, event);
        trial.queued = true;
        if (edge.transition.delay != 0) {
            trial.kind = edge.deadline() != 0 || isThere(edge) ? Decision.Kind.STAY : Decision.Kind.ARM;
        } else {
            aim(edge, false);
        }
        if (trial.exists()) {
            forEvent.set(trial);
        }
        if (traced && (!trial.exists() || trial.kind == Decision.Kind.STAY)) {
            tree.turnedDown(edge, trial.exists() ? "that is under way already" : Reasons.unselectable(targetOf(edge)));
        }
    }

    /** Spends the events that would have led elsewhere but lost to a move of a higher priority. */
    void dropOutranked(Decision<P> move) {
        if (move.priority() <= Priority.NORMAL.rank) {
            return;
        }
        for (AiEvent event = nextEvent(null); event != null; event = nextEvent(event)) {
            weigh(event, -1, false);
            if (forEvent.exitsStates() && forEvent.edge != null && forEvent.priority() < move.priority()) {
                decider.spend(event);
                tree.turnedDown(forEvent.edge, "a transition of a higher priority won");
            }
        }
    }

    /** Conditions, timers, delays and completions: triggers that stay until they are dealt with. */
    private void weighLastingTriggers(boolean levels) {
        lasting.kind = Decision.Kind.NONE;
        nextTimer = levels ? Ticks.NEVER : nextTimer;
        completionClaimed = false;
        completionFloor = -1;
        for (StateNode<P> state = leaf; state != null; state = state.parent) {
            for (int i = 0; i < state.edges.size(); i++) {
                Edge<P> edge = state.edges.get(i);
                if (edge.transition.isCompletion() ? answersCompletion(edge) : levels) {
                    tryLasting(edge);
                }
            }
        }
        if (completed != null && !completionClaimed && !lasting.exists()) {
            begin(null, completed, null);
            trial.failure = completed.failure();
            aimAt(tree.root, false, false);
            trial.kind = trial.exists() ? trial.kind : Decision.Kind.END_TREE;
            if (!mustWait(trial)) {
                lasting.set(trial);
            }
        }
    }

    private boolean answersCompletion(Edge<P> edge) {
        return completed != null
                && edge.from.depth() <= completed.depth()
                && edge.transition.answers(completed.result())
                && edge.transition.priority.rank > completionFloor;
    }

    private void tryLasting(Edge<P> edge) {
        Transition<P> transition = edge.transition;
        boolean completion = transition.isCompletion();
        if (transition.trigger == Transition.Trigger.EVENT && edge.deadline() == 0) {
            return;
        }
        AiEvent event = edge.deadline() == 0 ? null : decider.kept(edge.from.node(), edge.label());
        decider.offer(event);
        if (isDue(edge) && transition.priority.rank > lasting.priority()) {
            begin(edge, completion ? completed : leaf, event);
            trial.failure = completion && completed != null ? completed.failure() : null;
            aim(edge, true);
            judgeLasting(edge, completion);
        }
        decider.offer(null);
    }

    private void judgeLasting(Edge<P> edge, boolean completion) {
        Transition<P> transition = edge.transition;
        if (trial.kind == Decision.Kind.SWALLOW) {
            completionClaimed |= completion;
            completionFloor = completion ? Integer.MAX_VALUE : completionFloor;
        } else if (trial.exitsStates() && !mustWait(trial)) {
            lasting.set(trial);
        } else if (trial.exitsStates()) {
            completionClaimed |= completion;
            refuse(edge, Reasons.UNINTERRUPTIBLE);
        } else {
            if (!trial.exists()) {
                refuse(edge, null);
            }
            boolean triggerIsPast = transition.trigger == Transition.Trigger.EVENT || !transition.mustHold;
            if (edge.deadline() != 0 && !completion && (triggerIsPast || trial.exists())) {
                edge.disarm(decider);
                restless = true;
            }
        }
    }

    private void refuse(Edge<P> edge, @Nullable String reason) {
        if (edge.setRefused(true) && context.agent().isTraced()) {
            tree.turnedDown(edge, reason != null ? reason : Reasons.unselectable(targetOf(edge)));
        }
    }

    /** Whether a lasting trigger wants to fire now. Starts and cancels its delay on the way. */
    private boolean isDue(Edge<P> edge) {
        Transition<P> transition = edge.transition;
        boolean latched = edge.deadline() != 0 && !transition.mustHold;
        if (!latched && !isTriggered(edge)) {
            edge.disarm(decider);
            return false;
        }
        if (transition.delay == 0) {
            return true;
        }
        if (edge.deadline() == 0) {
            edge.arm(decider, null);
        }
        boolean due = hasCome(edge.deadline());
        if (!due && transition.isCompletion()) {
            completionClaimed = true;
            completionFloor = transition.priority.rank;
        }
        return due;
    }

    private boolean isTriggered(Edge<P> edge) {
        Transition<P> transition = edge.transition;
        boolean timely = transition.trigger != Transition.Trigger.TIME
                || hasCome(Ticks.after(decider.enteredAt(edge.from.node()), transition.time));
        if (!timely || isThere(edge) || (transition.trigger == Transition.Trigger.CONDITION && isSwallowed(edge))) {
            edge.setRefused(false);
            return false;
        }
        if (edge.check == null || edge.check.watch()) {
            return true;
        }
        if (transition.isCompletion()) {
            refuse(edge, context.agent().isTraced() ? Reasons.doesNotHold(edge.check) : "");
        } else {
            edge.setRefused(false);
        }
        return false;
    }

    /** Whether a transition that is tried earlier swallows the same condition. */
    private boolean isSwallowed(Edge<P> edge) {
        for (StateNode<P> state = leaf; tree.swallowsConditions && state != null; state = state.parent) {
            for (int i = 0; i < state.edges.size(); i++) {
                Transition<P> earlier = state.edges.get(i).transition;
                if (earlier == edge.transition) {
                    return false;
                }
                if (earlier.swallowsCondition() && earlier.condition == edge.transition.condition) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean hasCome(long time) {
        boolean come = context.world().ticks() >= time;
        nextTimer = come ? nextTimer : Math.min(nextTimer, time);
        return come;
    }

    private @Nullable StateNode<P> targetOf(Edge<P> edge) {
        return tree.targetOf(edge, leaf);
    }

    /** Whether going to the target would do nothing: it is active, and neither it nor the transition has to do with a completion. */
    private boolean isThere(Edge<P> edge) {
        StateNode<P> target = targetOf(edge);
        return target != null
                && target != tree.root
                && !edge.transition.restart
                && target.isActive()
                && (completed == null || (!edge.transition.isCompletion() && target.result() == Status.RUNNING));
    }

    private void begin(@Nullable Edge<P> edge, @Nullable StateNode<P> origin, @Nullable AiEvent event) {
        trial.kind = Decision.Kind.NONE;
        trial.edge = edge;
        trial.origin = origin;
        trial.event = event;
        trial.failure = null;
        trial.queued = false;
        trial.leaf = null;
        trial.depth = 0;
    }

    /** Works out in {@link #trial} where a transition leads. */
    private void aim(Edge<P> edge, boolean watching) {
        StateNode<P> target = targetOf(edge);
        if (edge.transition.endsTree()) {
            trial.kind = Decision.Kind.END_TREE;
        } else if (edge.transition.target == Transition.Target.SWALLOW) {
            trial.kind = Decision.Kind.SWALLOW;
        } else if (isThere(edge)) {
            trial.kind = Decision.Kind.STAY;
        } else if (target != null) {
            aimAt(target, edge.transition.restart, watching);
        }
    }

    private void aimAt(StateNode<P> target, boolean restart, boolean watching) {
        StateNode<P> next = selector.select(target, context, watching);
        if (next == null) {
            return;
        }
        int kept = restart ? target.depth() : next.depth() + 1;
        int depth = 0;
        while (depth < kept && next.path.get(depth).isActive() && next.path.get(depth) != completed) {
            depth++;
        }
        trial.kind = depth > next.depth() ? Decision.Kind.STAY : Decision.Kind.CHANGE;
        trial.leaf = next;
        trial.depth = depth;
    }

    private boolean mustWait(Decision<P> move) {
        if (move.priority() == Priority.CRITICAL.rank
                || leaf.path.get(move.depth).node().mayInterrupt()) {
            return false;
        }
        blocked = true;
        return true;
    }
}
