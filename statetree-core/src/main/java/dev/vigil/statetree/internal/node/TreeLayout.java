package dev.vigil.statetree.internal.node;

import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.agent.internal.spi.Inbox;
import dev.vigil.statetree.internal.chart.ChartValidator;
import dev.vigil.statetree.internal.chart.StateChart;
import java.util.ArrayList;
import java.util.List;

/** A chart laid out as nodes of one world's behavior: its states and transitions, and what they share. */
public final class TreeLayout<P> {
    public final StateChart<P> chart;

    /** In the chart's order. */
    public final List<StateNode<P>> states = new ArrayList<>();

    public final List<TransitionEdge<P>> edges = new ArrayList<>();
    public final StateNode<P> root;
    public final Inbox inbox;
    public final IncapacitatedStates<P> incapacity;

    /** The behaviors that run in every state, and a flag for each that has ended. */
    public final Child[] evaluators;

    public final BitFields.Field[] endedEvaluators;

    final ChartValidator<P> validator;
    final StateDescriber describer;

    /** By depth. */
    final List<ActiveState.Failures> failures = new ArrayList<>();

    // The tree's own node, under each of its types.
    private final TaskContext<?> context;
    private final DeciderContext decider;

    public TreeLayout(
            Assembly<P> assembly, StateChart<P> chart, List<Behavior<? super P>> evaluators, StateDescriber describer) {
        this.chart = chart;
        this.describer = describer;
        validator = new ChartValidator<>(chart);
        while (failures.size() <= chart.deepest) {
            failures.add(new ActiveState.Failures(assembly.perRun()));
        }
        endedEvaluators = new BitFields(assembly.perRun()).flags(evaluators.size());
        this.evaluators = evaluators.stream().map(assembly::child).toArray(Child[]::new);
        root = StateNode.assembleRoot(assembly, this, chart.root());
        context = DeciderContext.of(root.node()).parent().context();
        decider = DeciderContext.of(context);
        inbox = decider.newInbox();
        incapacity = new IncapacitatedStates<>(assembly, states);
    }

    public TaskContext<?> context() {
        return context;
    }

    public DeciderContext decider() {
        return decider;
    }

    /** The active leaf. The root must be active. */
    public StateNode<P> leaf() {
        StateNode<P> leaf = root;
        for (StateNode<P> child = root; child != null; child = child.activeChild()) {
            leaf = child;
        }
        return leaf;
    }
}
