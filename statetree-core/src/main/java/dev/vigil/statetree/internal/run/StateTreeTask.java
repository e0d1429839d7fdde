package dev.vigil.statetree.internal.run;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.Decider;
import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.statetree.internal.chart.StateChart;
import dev.vigil.statetree.internal.chart.TransitionDefinition;
import dev.vigil.statetree.internal.explain.TransitionReasons;
import dev.vigil.statetree.internal.explain.TreeExplainer;
import dev.vigil.statetree.internal.node.ActiveState;
import dev.vigil.statetree.internal.node.StateNode;
import dev.vigil.statetree.internal.node.TransitionEdge;
import dev.vigil.statetree.internal.node.TreeLayout;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a state tree for each agent of one world: the order within a think, and the exits and enters. */
public final class StateTreeTask<P> implements Task<P>, Decider {
    private static final String UNTRACED = "a transition";
    private static final int IN_PASSING = -1;

    private final TreeLayout<P> tree;
    private final StateNode<P> root;

    // The tree's own node, under two of its types.
    private final DeciderContext decider;
    private final Child node;

    private final TransitionPass<P> pass;
    private final TransitionResolver<P> resolver;

    public StateTreeTask(
            Assembly<P> assembly,
            StateChart<P> chart,
            List<Behavior<? super P>> evaluators,
            TransitionRecords records) {
        assembly.kind("state tree");
        tree = new TreeLayout<>(assembly, chart, evaluators, new TreeExplainer());
        root = tree.root;
        decider = tree.decider();
        node = decider.child();
        pass = new TransitionPass<>(tree, records);
        resolver = new TransitionResolver<>(pass, tree);
    }

    @Override
    public void enter(TaskContext<P> context) {
        for (int i = 0; i < tree.states.size(); i++) {
            tree.states.get(i).enteredInThink = 0;
        }
        for (Child evaluator : tree.evaluators) {
            evaluator.enter("the tree started");
        }
    }

    @Override
    public void exit(TaskContext<P> context, ExitReason reason) {
        if (reason == ExitReason.ABORTED) {
            resolver.noteAbort();
        }
    }

    @Override
    public boolean hears(GameTag tag) {
        for (int i = 0; i < tree.edges.size(); i++) {
            if (tree.edges.get(i).transition.hears(tag)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean staysDead(boolean byItself) {
        return root.isActive() && tree.incapacity.staysDead(tree.leaf(), byItself);
    }

    @Override
    public Status tick(TaskContext<P> context) {
        for (int i = 0; i < tree.evaluators.length; i++) {
            if (tree.endedEvaluators[i].get(context) == 0 && tree.evaluators[i].tick() != Status.RUNNING) {
                tree.endedEvaluators[i].set(context, 1);
            }
        }
        resolver.beginThink();
        StateNode<P> leaf = root.isActive() ? tree.leaf() : null;
        StateChange<P> move = leaf == null ? resolver.firstSelection() : resolver.nextMove(leaf);
        // The depth from which the active states have yet to tick in this think.
        int unticked = 0;
        while (move != null || pass.beforeTasks) {
            if (move == null) {
                resolver.letTasksRun();
            } else if (move.kind == StateChange.Kind.END_TREE) {
                return end(context, move, leaf);
            } else {
                leaf = change(move, leaf);
                unticked = Math.min(unticked, move.depth);
                // The new states' conditions and timers may not be looked at until the next think.
                pass.restless |= !pass.beforeTasks;
            }
            for (; !pass.beforeTasks && unticked <= Objects.requireNonNull(leaf).depth; unticked++) {
                // Once a state has completed, a transition to it may do something.
                pass.restless |= leaf.path.get(unticked).tickTasks();
            }
            if (decider.isYielding()) {
                return Status.RUNNING;
            }
            move = resolver.nextMove(Objects.requireNonNull(leaf));
        }
        if (!pass.restless && !pass.blocked) {
            decider.sleepUntilTick(pass.nextTimer);
        }
        return Status.RUNNING;
    }

    /** Makes a move, and returns the new leaf. {@code from} is null when the tree starts. */
    private StateNode<P> change(StateChange<P> move, @Nullable StateNode<P> from) {
        StateNode<P> to = Objects.requireNonNull(move.leaf);
        StateNode<P> origin = move.answersCompletion() ? pass.completed : from;
        String failure = failureBehind(move);
        String cause = report(move, from, to);
        for (int depth = move.depth; depth <= to.depth; depth++) {
            StateNode<P> state = to.path.get(depth);
            // A state that is restarted still goes back to where it came from.
            state.previousCode = ActiveState.code(state.isActive() ? state.active.previous() : from);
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
            state.active.begin(move.edge, origin, failure, state.previousCode);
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

    private Status end(TaskContext<P> context, StateChange<P> move, @Nullable StateNode<P> leaf) {
        TransitionEdge<P> edge = move.edge;
        String failure = failureBehind(move);
        if (edge == null && pass.isTraced()) {

            context.agent()
                    .report(pass.records.turnedDown(
                            context.actor(),
                            root.state.name,
                            "to any state",
                            false,
                            TransitionReasons.unselectable(root),
                            node));
        }
        exitDownTo(0, leaf, report(move, leaf, null));
        if (edge == null) {
            return context.fail("no state can be selected");
        }
        if (edge.transition.target == TransitionDefinition.Target.SUCCEED) {
            return Status.SUCCESS;
        }
        return context.fail(failure == null || failure.isEmpty() ? "a transition ended the tree" : failure);
    }

    /** Null unless the move answers a failure. */
    private @Nullable String failureBehind(StateChange<P> move) {
        return move.answersCompletion() && pass.completed != null ? pass.completed.active.failure() : null;
    }

    /** Traces a move, and returns its cause. */
    private String report(StateChange<P> move, @Nullable StateNode<P> from, @Nullable StateNode<P> to) {
        if (!pass.isTraced() || (from == null && to == null)) {
            return UNTRACED;
        }
        StateNode<P> origin = move.answersCompletion() ? pass.completed : from;
        String cause = TransitionReasons.cause(move.edge, origin, move.event, failureBehind(move));
        List<String> before = from == null ? Collections.emptyList() : from.names();
        List<String> after = to == null ? Collections.emptyList() : to.names();
        pass.context.agent().report(pass.records.taken(pass.context.actor(), before, after, cause));
        return cause;
    }

    @Override
    public void explain(TaskContext<P> context, Explanation out) {
        if (!root.isActive() && !TransitionReasons.canEnter(root)) {
            out.line(TransitionReasons.unselectable(root));
        }
    }

    @Override
    public void explainChild(TaskContext<P> context, Child evaluator, Explanation out) {
        out.line(evaluator.isRunning() ? "it is an evaluator, which runs in every state" : "it has ended");
    }
}
