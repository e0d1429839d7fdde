package dev.vigil.statetree;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.Decider;
import dev.vigil.agent.internal.DeciderContext;
import dev.vigil.agent.internal.Inbox;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a state tree for each agent of one world: the order within a think, and the exits and enters. */
final class TreeRunner<P> implements Task<P>, Decider {
    private static final String UNTRACED = "a transition";
    private static final int IN_PASSING = -1;

    final Chart<P> chart;
    final ChartReview<P> review;
    /** In the chart's order. */
    final List<StateNode<P>> states = new ArrayList<>();

    final List<Edge<P>> edges = new ArrayList<>();
    /** By depth. */
    final List<Stay.Failures> failures = new ArrayList<>();

    final Inbox inbox;
    final Incapacity<P> incapacity;
    final Reminders<P> reminders;

    // The tree's own node, under each of its types.
    private final TaskContext<?> self;
    private final DeciderContext decider;
    private final Child node;

    private final Child[] evaluators;
    private final BitFields.Field[] endedEvaluators;
    private final StateNode<P> root;
    private final Round<P> round;
    private final Referee<P> referee;

    TreeRunner(Assembly<P> assembly, List<Behavior<? super P>> behaviors, Chart<P> chart) {
        assembly.kind("state tree");
        this.chart = chart;
        this.review = new ChartReview<>(chart);
        while (failures.size() <= chart.deepest) {
            failures.add(new Stay.Failures(assembly.perRun()));
        }
        endedEvaluators = new BitFields(assembly.perRun()).flags(behaviors.size());
        evaluators = behaviors.stream().map(assembly::child).toArray(Child[]::new);
        root = StateNode.assembleRoot(assembly, this, chart.root());
        self = ((DeciderContext) root.node()).parentContext();
        decider = (DeciderContext) self;
        node = (Child) self;
        inbox = decider.newInbox();
        incapacity = new Incapacity<>(assembly, states);
        reminders = new Reminders<>(inbox, edges);
        round = new Round<>(this, root);
        referee = new Referee<>(round, this);
    }

    TaskContext<?> context() {
        return self;
    }

    DeciderContext decider() {
        return decider;
    }

    /** The active leaf. The root must be active. */
    StateNode<P> leaf() {
        StateNode<P> leaf = root;
        for (StateNode<P> child = root; child != null; child = child.activeChild()) {
            leaf = child;
        }
        return leaf;
    }

    @Override
    public void enter(TaskContext<P> context) {
        for (int i = 0; i < states.size(); i++) {
            states.get(i).enteredInThink = 0;
        }
        for (Child evaluator : evaluators) {
            evaluator.enter("the tree started");
        }
    }

    @Override
    public void exit(TaskContext<P> context, ExitReason reason) {
        if (reason == ExitReason.ABORTED) {
            reminders.noteAbort();
        }
    }

    @Override
    public boolean hears(GameTag tag) {
        for (int i = 0; i < edges.size(); i++) {
            if (edges.get(i).transition.hears(tag)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean staysDead(boolean byItself) {
        return root.isActive() && incapacity.staysDead(leaf(), byItself);
    }

    @Override
    public Status tick(TaskContext<P> context) {
        for (int i = 0; i < evaluators.length; i++) {
            if (endedEvaluators[i].get(context) == 0 && evaluators[i].tick() != Status.RUNNING) {
                endedEvaluators[i].set(context, 1);
            }
        }
        referee.beginThink();
        StateNode<P> leaf = root.isActive() ? leaf() : null;
        Move<P> move = leaf == null ? referee.firstSelection() : referee.nextMove(leaf);
        // The depth from which the active states have yet to tick in this think.
        int unticked = 0;
        while (move != null || round.beforeTasks) {
            if (move == null) {
                referee.letTasksRun();
            } else if (move.kind == Move.Kind.END_TREE) {
                return end(context, move, leaf);
            } else {
                leaf = change(move, leaf);
                unticked = Math.min(unticked, move.depth);
                // The new states' conditions and timers may not be looked at until the next think.
                round.restless |= !round.beforeTasks;
            }
            for (; !round.beforeTasks && unticked <= Objects.requireNonNull(leaf).depth; unticked++) {
                // Once a state has completed, a transition to it may do something.
                round.restless |= leaf.path.get(unticked).tickTasks();
            }
            if (decider.isYielding()) {
                return Status.RUNNING;
            }
            move = referee.nextMove(Objects.requireNonNull(leaf));
        }
        if (!round.restless && !round.blocked) {
            decider.sleepUntilTick(round.nextTimer);
        }
        return Status.RUNNING;
    }

    /** Makes a move, and returns the new leaf. {@code from} is null when the tree starts. */
    private StateNode<P> change(Move<P> move, @Nullable StateNode<P> from) {
        StateNode<P> to = Objects.requireNonNull(move.leaf);
        StateNode<P> origin = move.answersCompletion() ? round.completed : from;
        String failure = failureBehind(move);
        String cause = report(move, from, to);
        for (int depth = move.depth; depth <= to.depth; depth++) {
            StateNode<P> state = to.path.get(depth);
            // A state that is restarted still goes back to where it came from.
            state.previousCode = Stay.code(state.isActive() ? state.stay.previous() : from);
        }
        // The tree holds an event that only a delay has kept, until the new state does.
        boolean inPassing = move.event != null && !move.hasQueuedEvent();
        if (inPassing) {
            decider.keep(node, IN_PASSING, move.event);
        }
        if (move.edge != null) {
            move.edge.reset();
        }
        exitDownTo(move.depth, from, cause);
        for (int depth = move.depth; depth <= to.depth; depth++) {
            StateNode<P> state = to.path.get(depth);
            state.enteredInThink = decider.thinkNumber();
            state.node().enter(cause);
            state.stay.begin(move.edge, origin, failure, state.previousCode);
            if (depth == move.depth && move.event != null) {
                decider.keep(state.node(), DeciderContext.ENTRY_EVENT, move.event);
            }
            state.enterTasks("its state was entered");
        }
        if (inPassing) {
            decider.keep(node, IN_PASSING, null);
        }
        return to;
    }

    private void exitDownTo(int depth, @Nullable StateNode<P> leaf, String cause) {
        for (StateNode<P> state = leaf; state != null && state.depth >= depth; state = state.parent) {
            state.leave(cause);
        }
    }

    private Status end(TaskContext<P> context, Move<P> move, @Nullable StateNode<P> leaf) {
        Edge<P> edge = move.edge;
        String failure = failureBehind(move);
        if (edge == null && round.isTraced()) {
            String name = round.treeName;
            context.agent()
                    .report(new TransitionTurnedDown(
                            context.actor(), name, name, "to any state", false, Reasons.unselectable(root), node));
        }
        exitDownTo(0, leaf, report(move, leaf, null));
        if (edge == null) {
            return context.fail("no state can be selected");
        }
        if (edge.transition.target == Transition.Target.SUCCEED) {
            return Status.SUCCESS;
        }
        return context.fail(failure == null || failure.isEmpty() ? "a transition ended the tree" : failure);
    }

    /** Null unless the move answers a failure. */
    private @Nullable String failureBehind(Move<P> move) {
        return move.answersCompletion() && round.completed != null ? round.completed.stay.failure() : null;
    }

    /** Traces a move, and returns its cause. */
    private String report(Move<P> move, @Nullable StateNode<P> from, @Nullable StateNode<P> to) {
        if (!round.isTraced() || (from == null && to == null)) {
            return UNTRACED;
        }
        StateNode<P> origin = move.answersCompletion() ? round.completed : from;
        String cause = Reasons.cause(move.edge, origin, move.event, failureBehind(move));
        List<String> before = from == null ? Collections.emptyList() : from.names();
        List<String> after = to == null ? Collections.emptyList() : to.names();
        self.agent().report(new TransitionTaken(self.actor(), round.treeName, before, after, cause));
        return cause;
    }

    @Override
    public void explain(TaskContext<P> context, Explanation out) {
        if (!root.isActive() && !Reasons.canEnter(root)) {
            out.line(Reasons.unselectable(root));
        }
    }

    @Override
    public void explainChild(TaskContext<P> context, Child evaluator, Explanation out) {
        out.line(evaluator.isRunning() ? "it is an evaluator, which runs in every state" : "it has ended");
    }
}
