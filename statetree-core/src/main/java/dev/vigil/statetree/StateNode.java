package dev.vigil.statetree;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Check;
import dev.vigil.agent.Child;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.DeciderContext;
import dev.vigil.agent.internal.Grouping;
import dev.vigil.agent.internal.Unlisted;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** A state at its place in one world's behavior: its tasks, and each agent's progress in it. */
final class StateNode<P> implements Task<P>, Grouping {
    private static final Status[] RESULTS = {Status.RUNNING, Status.SUCCESS, Status.FAILURE};

    final State<P> state;
    final @Nullable StateNode<P> parent;
    /** From the root down to this state. */
    final List<StateNode<P>> path = new ArrayList<>();

    final List<StateNode<P>> children = new ArrayList<>();
    final List<Edge<P>> edges = new ArrayList<>();
    final List<Check> enterChecks = new ArrayList<>();
    final DoubleSupplier score;
    final Arrival<P> arrival;

    // Scratch, for the think in progress.
    long enteredInThink;
    double weight;

    private final TreeRunner<P> tree;
    private final Child[] tasks;
    /** A bit for each task that counts toward completion. */
    private final long counted;

    private final Slot.OfLong ended;
    private final Slot.OfInt result;
    /** Why a task of it failed; empty if the task gave no reason. */
    private final Slot.OfObject<String> failure;

    // One object, kept under both types because casting between interfaces is slow.
    private @Nullable Child node;
    private @Nullable TaskContext<?> context;

    /** Stands for a state in the kernel's tree of nodes. */
    private static class Place<P> extends Behavior<P> {
        private final TreeRunner<P> tree;
        private final State<P> state;
        private final @Nullable StateNode<P> parent;

        Place(TreeRunner<P> tree, State<P> state, @Nullable StateNode<P> parent) {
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
        RootPlace(TreeRunner<P> tree, State<P> state) {
            super(tree, state, null);
        }
    }

    static <P> StateNode<P> assembleRoot(Assembly<P> assembly, TreeRunner<P> tree, State<P> root) {
        Child node = assembly.child(new RootPlace<>(tree, root));
        tree.states.get(0).placeAt(node);
        return tree.states.get(0);
    }

    private StateNode(Assembly<P> assembly, TreeRunner<P> tree, State<P> state, @Nullable StateNode<P> parent) {
        this.tree = tree;
        this.state = state;
        this.parent = parent;
        tree.states.add(this);
        if (parent != null) {
            parent.children.add(this);
            path.addAll(parent.path);
        }
        path.add(this);
        tree.chart.reportErrors(state, assembly::error);
        tree.review.report(state, assembly::finding);

        ended = assembly.perRun().longSlot();
        result = assembly.perRun().intSlot();
        failure = assembly.perRun().objectSlot(String.class);
        arrival = new Arrival<>(assembly.perRun(), this, tree);
        state.enterConditions.forEach(condition -> enterChecks.add(assembly.check(condition)));
        score = state.score == null ? () -> 1 : assembly.score(state.score);
        for (Transition<P> transition : state.transitions) {
            edges.add(new Edge<>(assembly, this, transition, tree.edges.size()));
            tree.edges.add(edges.get(edges.size() - 1));
        }

        tasks = new Child[state.tasks.size()];
        long mask = 0;
        for (int i = 0; i < tasks.length; i++) {
            tasks[i] = assembly.child(state.tasks.get(i).behavior());
            mask |= state.tasks.get(i).background() ? 0 : 1L << i;
        }
        counted = mask;
        assembly.structure(counted + " " + state.completesOnAll);

        List<Behavior<P>> places = new ArrayList<>();
        state.children.forEach(child -> places.add(new Place<>(tree, child, this)));
        List<Child> nodes = assembly.alternatives(places);
        for (int i = 0; i < nodes.size(); i++) {
            children.get(i).placeAt(nodes.get(i));
        }
    }

    private void placeAt(Child child) {
        node = child;
        context = (TaskContext<?>) child;
    }

    Child node() {
        return Objects.requireNonNull(node);
    }

    /** The context in which this state's slots are read. */
    TaskContext<?> context() {
        return Objects.requireNonNull(context);
    }

    int depth() {
        return state.depth;
    }

    boolean isActive() {
        return node().isRunning();
    }

    void enterTasks(String cause) {
        for (Child task : tasks) {
            task.enter(cause);
        }
    }

    void tickTasks(DeciderContext decider) {
        TaskContext<?> context = context();
        for (int i = 0; i < tasks.length; i++) {
            Status status = (ended.get(context) & (1L << i)) == 0 ? tasks[i].tick() : Status.RUNNING;
            if (status != Status.RUNNING) {
                taskEnded(1L << i, status, decider.lastFailure());
            }
        }
    }

    private void taskEnded(long task, Status status, @Nullable String reason) {
        TaskContext<?> context = context();
        ended.set(context, ended.get(context) | task);
        if ((counted & task) == 0 || result() != Status.RUNNING) {
            return;
        }
        if (status == Status.FAILURE && failure() == null) {
            failure.set(context, reason == null ? "" : reason);
        }
        if (!state.completesOnAll || (ended.get(context) & counted) == counted) {
            result.set(context, failure() == null ? 1 : 2);
            tree.lookAgain();
        }
    }

    /** Running, until the state has completed. */
    Status result() {
        return RESULTS[result.get(context())];
    }

    @Nullable
    String failure() {
        return failure.get(context());
    }

    void leave(String cause) {
        Status status = result();
        ExitReason reason = status == Status.SUCCESS
                ? ExitReason.SUCCEEDED
                : status == Status.FAILURE ? ExitReason.FAILED : ExitReason.ABORTED;
        node().exit(reason, cause);
    }

    /** The names from the top state down to this one. */
    List<String> names() {
        List<String> names = new ArrayList<>();
        path.subList(1, path.size()).forEach(state -> names.add(state.state.name));
        return Collections.unmodifiableList(names);
    }

    @Override
    public Status tick(TaskContext<P> context) {
        throw new AssertionError("the tree ticks a state's tasks directly");
    }

    @Override
    public void explain(TaskContext<P> context, Explanation out) {
        Reasons.explain(this, tree, out);
    }

    @Override
    public String toString() {
        return state.name;
    }
}
