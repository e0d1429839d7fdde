package dev.vigil.statetree;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.Decider;
import dev.vigil.agent.internal.DeciderContext;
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
    final StateNode<P> root;
    final boolean hasPriorities;
    final boolean swallowsConditions;

    private final String name;
    // The tree's own node, under each of its types.
    private final TaskContext<?> self;
    private final DeciderContext decider;
    private final Child node;

    private final Child[] evaluators;
    private final Slot.OfLong endedEvaluators;
    private final Referee<P> referee;

    /** The depth of the first active state whose tasks have not been ticked in this think. */
    private int untickedDepth;

    TreeRunner(Assembly<P> assembly, List<Behavior<? super P>> behaviors, Chart<P> chart) {
        this.chart = chart;
        this.review = new ChartReview<>(chart);
        this.name = chart.root().name;
        if (behaviors.size() > Long.SIZE) {
            assembly.error("a tree has at most " + Long.SIZE + " evaluators: merge some");
        }
        endedEvaluators = assembly.perRun().longSlot();
        evaluators = behaviors.stream().map(assembly::child).toArray(Child[]::new);
        root = StateNode.assembleRoot(assembly, this, chart.root());
        self = ((DeciderContext) root.node()).parentContext();
        decider = (DeciderContext) self;
        node = (Child) self;
        hasPriorities = edges.stream().anyMatch(edge -> edge.transition.priority != Priority.NORMAL);
        swallowsConditions = edges.stream().anyMatch(edge -> edge.transition.swallowsCondition());
        referee = new Referee<>(this, root, self);
    }

    /** The active leaf. The root must be active. */
    StateNode<P> leaf() {
        StateNode<P> leaf = root;
        for (int i = 0; i < leaf.children.size(); i++) {
            if (leaf.children.get(i).isActive()) {
                leaf = leaf.children.get(i);
                i = -1;
            }
        }
        return leaf;
    }

    @Nullable
    StateNode<P> targetOf(Edge<P> edge, StateNode<P> leaf) {
        if (edge.transition.target == Transition.Target.PREVIOUS) {
            return (edge.from == root ? leaf : edge.from).arrival.previous();
        }
        return edge.transition.destination == null ? null : states.get(edge.transition.destination.index);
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
    public Status tick(TaskContext<P> context) {
        for (int i = 0; i < evaluators.length; i++) {
            if ((endedEvaluators.get(context) & (1L << i)) == 0 && evaluators[i].tick() != Status.RUNNING) {
                endedEvaluators.set(context, endedEvaluators.get(context) | (1L << i));
            }
        }
        referee.restless = false;
        referee.blocked = false;
        referee.lastEarlyEvent = decider.lastSequence();
        if (!root.isActive()) {
            Decision<P> first = referee.start();
            if (first.kind == Decision.Kind.END_TREE) {
                return end(context, first, null);
            }
            change(context, first, null);
        }

        StateNode<P> leaf = leaf();
        boolean beforeTasks = true;
        while (true) {
            Decision<P> move = referee.decide(leaf, beforeTasks, beforeTasks || referee.blocked);
            boolean moves = move.exists() && !mustWaitForNextUpdate(move);
            if (moves) {
                commit(move);
                if (move.kind == Decision.Kind.END_TREE) {
                    return end(context, move, leaf);
                }
                leaf = change(context, move, leaf);
                // The new states' conditions and timers have not been looked at, and may not be until the next think.
                referee.restless |= !beforeTasks;
            } else if (beforeTasks) {
                beforeTasks = false;
                untickedDepth = 0;
            } else {
                break;
            }
            for (; !beforeTasks && untickedDepth <= leaf.depth(); untickedDepth++) {
                leaf.path.get(untickedDepth).tickTasks(decider);
            }
            if (decider.isYielding()) {
                return Status.RUNNING;
            }
        }
        if (!referee.restless && !referee.blocked) {
            decider.sleepUntilTick(referee.nextTimer);
        }
        return Status.RUNNING;
    }

    /** A state is entered at most once in an update, which is what keeps a cycle from hanging. */
    private boolean mustWaitForNextUpdate(Decision<P> move) {
        for (StateNode<P> state = move.leaf; state != null && state.depth() >= move.depth; state = state.parent) {
            if (state.enteredInThink == decider.thinkNumber()) {
                referee.restless = true;
                return true;
            }
        }
        return false;
    }

    private void commit(Decision<P> move) {
        if (move.queued && move.event != null) {
            decider.spend(move.event);
        }
        referee.dropOutranked(move);
    }

    private StateNode<P> change(TaskContext<P> context, Decision<P> move, @Nullable StateNode<P> from) {
        StateNode<P> to = Objects.requireNonNull(move.leaf);
        String cause = report(context, move, from, to);
        // The tree holds the event while the state that may have kept it exits.
        decider.keep(node, IN_PASSING, move.event);
        StateNode<P> previous = from == to ? to.arrival.previous() : from;
        if (move.edge != null) {
            move.edge.disarm(decider);
            move.edge.setRefused(false);
        }
        exitDownTo(move.depth, from, cause);
        for (int depth = move.depth; depth <= to.depth(); depth++) {
            StateNode<P> state = to.path.get(depth);
            state.enteredInThink = decider.thinkNumber();
            state.node().enter(cause);
            state.arrival.record(move, previous);
            decider.keep(state.node(), DeciderContext.ENTRY_EVENT, move.event);
            state.enterTasks("its state was entered");
        }
        decider.keep(node, IN_PASSING, null);
        untickedDepth = Math.min(untickedDepth, move.depth);
        return to;
    }

    private void exitDownTo(int depth, @Nullable StateNode<P> leaf, String cause) {
        for (StateNode<P> state = leaf; state != null && state.depth() >= depth; state = state.parent) {
            state.leave(cause);
        }
    }

    private Status end(TaskContext<P> context, Decision<P> move, @Nullable StateNode<P> leaf) {
        Edge<P> edge = move.edge;
        if (edge == null && context.agent().isTraced()) {
            context.agent()
                    .report(new TransitionTurnedDown(
                            context.actor(), name, name, "to any state", Reasons.unselectable(root)));
        }
        exitDownTo(0, leaf, report(context, move, leaf, null));
        if (edge != null && edge.transition.target == Transition.Target.SUCCEED) {
            return Status.SUCCESS;
        }
        if (edge == null) {
            return context.fail("no state can be selected");
        }
        return context.fail(
                move.failure == null || move.failure.isEmpty() ? "a transition ended the tree" : move.failure);
    }

    /** Traces a move, and returns its cause. */
    private String report(
            TaskContext<P> context, Decision<P> move, @Nullable StateNode<P> from, @Nullable StateNode<P> to) {
        if (!context.agent().isTraced() || (from == null && to == null)) {
            return UNTRACED;
        }
        String cause = Reasons.cause(move.edge, move.origin, move.event, move.failure);
        List<String> before = from == null ? Collections.emptyList() : from.names();
        List<String> after = to == null ? Collections.emptyList() : to.names();
        context.agent().report(new TransitionTaken(context.actor(), name, before, after, cause));
        return cause;
    }

    /** A state has completed, so a transition to it may now do something. */
    void lookAgain() {
        referee.restless = true;
    }

    /** Whether an event for this transition has been seen and is still waiting. */
    boolean isHolding(Transition<P> transition) {
        AiEvent event = decider.pendingAfter(null);
        while (event != null && !(decider.wasHeld(event) && transition.hears(event.tag()))) {
            event = decider.pendingAfter(event);
        }
        return event != null;
    }

    void turnedDown(Edge<P> edge, String reason) {
        if (self.agent().isTraced()) {
            self.agent()
                    .report(new TransitionTurnedDown(
                            self.actor(), name, edge.from.state.name, edge.transition.toString(), reason));
        }
    }

    @Override
    public void explain(TaskContext<P> context, Explanation out) {
        if (!root.isActive() && !Reasons.canEnter(root)) {
            out.line(Reasons.unselectable(root));
        }
    }
}
