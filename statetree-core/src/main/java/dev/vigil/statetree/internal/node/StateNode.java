package dev.vigil.statetree.internal.node;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Check;
import dev.vigil.agent.Child;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.agent.internal.spi.Grouping;
import dev.vigil.agent.internal.spi.NodeView;
import dev.vigil.agent.internal.spi.SavedSlots;
import dev.vigil.agent.internal.spi.Unlisted;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.statetree.StateSelection;
import dev.vigil.statetree.internal.chart.StateDefinition;
import dev.vigil.statetree.internal.chart.TransitionDefinition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** A state at its place in one world's behavior, with its tasks and transitions. */
public final class StateNode<P> implements Task<P>, Grouping, NodeView.Reviewer, NodeView.Standby, SavedSlots.Checker {
    public final StateDefinition<P> state;
    public final @Nullable StateNode<P> parent;
    public final int depth;
    /** From the root down to this state. */
    public final List<StateNode<P>> path = new ArrayList<>();

    public final List<StateNode<P>> children = new ArrayList<>();
    public final List<TransitionEdge<P>> edges = new ArrayList<>();
    public final List<Check> enterChecks = new ArrayList<>();
    public final DoubleSupplier score;
    /** Whether any of its tasks counts toward completion. */
    final boolean canComplete;

    public final ActiveState<P> active;

    // Scratch, for the think in progress.
    public long enteredInThink;
    public double weight;
    /** The {@link ActiveState#code} of the leaf to go back to, while the state is between its exit and its entry. */
    public int previousCode;

    private final TreeLayout<P> tree;
    private final Child[] tasks;
    /** A flag for each task. Not running is not enough: a restore leaves a task that it could not save to start again. */
    private final BitFields.Field[] ended;

    // One object, kept under both types because casting between interfaces is slow.
    private @Nullable Child node;
    private @Nullable TaskContext<?> context;

    /** Stands for a state in the kernel's tree of nodes. */
    private static class Place<P> extends Behavior<P> {
        private final TreeLayout<P> tree;
        private final StateDefinition<P> state;
        private final @Nullable StateNode<P> parent;

        Place(TreeLayout<P> tree, StateDefinition<P> state, @Nullable StateNode<P> parent) {
            super(state.parent == null ? "root" : state.name);
            this.tree = tree;
            this.state = state;
            this.parent = parent;
        }

        @Override
        protected Task<P> assemble(Assembly<P> assembly) {
            return new StateNode<>(assembly, tree, state, parent);
        }
    }

    private static final class RootPlace<P> extends Place<P> implements Unlisted {
        RootPlace(TreeLayout<P> tree, StateDefinition<P> state) {
            super(tree, state, null);
        }
    }

    static <P> StateNode<P> assembleRoot(Assembly<P> assembly, TreeLayout<P> tree, StateDefinition<P> root) {
        Child node = assembly.child(new RootPlace<>(tree, root));
        tree.states.get(0).placeAt(node);
        return tree.states.get(0);
    }

    private StateNode(
            Assembly<P> assembly, TreeLayout<P> tree, StateDefinition<P> state, @Nullable StateNode<P> parent) {
        this.tree = tree;
        this.state = state;
        this.parent = parent;
        this.depth = state.depth;
        tree.states.add(this);
        if (parent != null) {
            parent.children.add(this);
            path.addAll(parent.path);
        }
        path.add(this);
        tree.chart.reportErrors(state, assembly::error);
        tree.validator.report(state, assembly::finding);
        assembly.kind("state");
        state.enterConditions.forEach(condition -> assembly.detail("only if " + condition));
        if (state.selection != StateSelection.IN_ORDER) {
            assembly.detail("selects by " + Text.words(state.selection));
        }

        BitFields fields = new BitFields(assembly.perRun());
        active = new ActiveState<>(fields, this, tree);
        state.enterConditions.forEach(condition -> enterChecks.add(assembly.check(condition)));
        score = state.score == null ? () -> 1 : assembly.score(state.score);
        for (TransitionDefinition<P> transition : state.transitions) {
            edges.add(new TransitionEdge<>(assembly, fields, tree, this, transition));
            tree.edges.add(edges.get(edges.size() - 1));
        }

        tasks = new Child[state.tasks.size()];
        ended = fields.flags(tasks.length);
        for (int i = 0; i < tasks.length; i++) {
            tasks[i] = assembly.child(state.tasks.get(i).behavior());
            assembly.structure(state.tasks.get(i).background() ? "background" : "counted");
        }
        canComplete = state.tasks.stream().anyMatch(task -> !task.background());
        assembly.structure(state.completesOnAll ? "all" : "any");
        assembly.settings(state.selection, state.terminal);

        List<Behavior<P>> places = new ArrayList<>();
        state.children.forEach(child -> places.add(new Place<>(tree, child, this)));
        List<Child> nodes = assembly.alternatives(places);
        for (int i = 0; i < nodes.size(); i++) {
            children.get(i).placeAt(nodes.get(i));
        }
    }

    private void placeAt(Child child) {
        node = child;
        context = DeciderContext.of(child).context();
    }

    @Override
    public void review(NodeView self) {
        for (TransitionDefinition<P> transition : state.transitions) {
            StateDefinition<P> target = transition.destination;
            self.transition(
                    transition.describeCause(),
                    target == null ? null : tree.states.get(target.index).node(),
                    transition.describeOutcome());
        }
    }

    public Child node() {
        return Objects.requireNonNull(node);
    }

    /** The context in which this state's slots are read. */
    public TaskContext<?> context() {
        return Objects.requireNonNull(context);
    }

    public boolean isActive() {
        return node().isRunning();
    }

    public @Nullable StateNode<P> activeChild() {
        for (int i = 0; i < children.size(); i++) {
            if (children.get(i).isActive()) {
                return children.get(i);
            }
        }
        return null;
    }

    /** Whether a move whose path runs through this state can leave it alone. */
    public boolean staysActive() {
        return isActive() && !active.hasCompleted();
    }

    /** The depth from which a move to this state has to enter states; past its own if it has to enter none. */
    public int firstToEnter() {
        int first = 0;
        while (first <= depth && path.get(first).staysActive()) {
            first++;
        }
        return first;
    }

    public void enterTasks(String cause) {
        for (Child task : tasks) {
            task.enter(cause);
        }
    }

    /** Whether it cannot be left right after it is entered. */
    boolean startsUninterruptibly() {
        for (Child task : tasks) {
            if (DeciderContext.of(task).view().isUninterruptible()) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether this completed the state. */
    public boolean tickTasks() {
        boolean completes = false;
        for (int i = 0; i < tasks.length; i++) {
            Status status = ended[i].get(context()) == 0 ? tasks[i].tick() : Status.RUNNING;
            if (status != Status.RUNNING) {
                ended[i].set(context(), 1);
                completes |= !state.tasks.get(i).background() && !active.hasCompleted() && count(status);
            }
        }
        return completes;
    }

    /** Counts a task's end toward completion, and returns whether that is now reached. */
    private boolean count(Status status) {
        if (status == Status.FAILURE) {
            active.fail(tree.decider().lastFailure());
        }
        if (state.completesOnAll && runsCountedTask()) {
            return false;
        }
        active.complete();
        return true;
    }

    private boolean runsCountedTask() {
        for (int i = 0; i < tasks.length; i++) {
            if (ended[i].get(context()) == 0 && !state.tasks.get(i).background()) {
                return true;
            }
        }
        return false;
    }

    public void leave(String cause) {
        Status status = active.result();
        ExitReason reason = status == Status.SUCCESS
                ? ExitReason.SUCCEEDED
                : status == Status.FAILURE ? ExitReason.FAILED : ExitReason.ABORTED;
        node().exit(reason, cause);
    }

    /** The names from the top state down to this one. */
    public List<String> names() {
        List<String> names = new ArrayList<>();
        path.subList(1, path.size()).forEach(state -> names.add(state.state.name));
        return Collections.unmodifiableList(names);
    }

    @Override
    public Status tick(TaskContext<P> context) {
        throw new AssertionError("the tree ticks a state's tasks directly");
    }

    /** The events that came while this state listened for them wait until it, or another, listens again. */
    @Override
    public void exit(TaskContext<P> context, ExitReason reason) {
        for (AiEvent event = tree.inbox.pendingAfter(null); event != null; event = tree.inbox.pendingAfter(event)) {
            for (int i = 0; i < edges.size(); i++) {
                if (edges.get(i).transition.hears(event.tag())) {
                    tree.inbox.park(event);
                }
            }
        }
    }

    @Override
    public void explain(TaskContext<P> context, Explanation out) {
        tree.describer.explainActive(this, tree, out);
    }

    @Override
    public boolean accepts(SavedSlots saved) {
        return active.accepts(saved);
    }

    @Override
    public void explainChild(TaskContext<P> context, Child child, Explanation out) {
        StateNode<P> inner = activeChild();
        int task = Arrays.asList(tasks).indexOf(child);
        if (inner != null && inner.node() == child) {
            inner.explainScore(out);
            out.line(tree.describer.describeEntry(inner));
        } else if (task >= 0) {
            String owner = parent == null ? "the tree" : state.name;
            out.line(
                    ended[task].get(context) == 0
                            ? "it is a task of " + owner
                            : "it has ended, and " + owner + " goes on");
        }
    }

    @Override
    public void explainIdle(Explanation out) {
        tree.describer.explainInactive(this, tree, out);
    }

    /** Says nothing unless its parent selects by score. */
    public void explainScore(Explanation out) {
        if (parent != null && parent.state.selectsByScore()) {
            double value = score.getAsDouble();
            out.line("it scores " + Text.exact(value)).withScore(value);
        }
    }

    @Override
    public String toString() {
        return state.name;
    }
}
