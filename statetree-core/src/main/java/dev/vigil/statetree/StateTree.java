package dev.vigil.statetree;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Child;
import dev.vigil.agent.Task;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.internal.util.Log;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.statetree.internal.chart.StateChart;
import dev.vigil.statetree.internal.chart.StateDefinition;
import dev.vigil.statetree.internal.run.StateTreeTask;
import dev.vigil.statetree.internal.run.TransitionRecords;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Nested states with transitions. Every state from the root to one leaf is active, and the tasks of all of them run. A
 * tree is a {@link Behavior}, so it can be the task of a state in another tree.
 */
public final class StateTree<P> extends Behavior<P> {
    private final List<Behavior<? super P>> evaluators;
    private final StateChart<P> chart;

    private StateTree(Builder<P> builder) {
        super(builder.state.name);
        evaluators = new ArrayList<>(builder.evaluators);
        chart = new StateChart<>(builder.state);
    }

    /** Starts a tree. Give the pawn's class here: {@code StateTree.<Guard>named("guard")}. */
    public static <P> Builder<P> named(String name) {
        return new Builder<>(name);
    }

    @Override
    protected Task<P> assemble(Assembly<P> assembly) {
        return new StateTreeTask<>(assembly, chart, evaluators, new Records());
    }

    private final class Records implements TransitionRecords {
        @Override
        public TraceRecord taken(AiActor actor, List<String> from, List<String> to, String cause) {
            return new TransitionTaken(actor, name(), from, to, cause);
        }

        @Override
        public TraceRecord turnedDown(
                AiActor actor,
                String state,
                String transition,
                boolean swallows,
                String cause,
                @Nullable Child target) {
            return new TransitionTurnedDown(actor, name(), state, transition, swallows, cause, target);
        }
    }

    /** Describes a tree and its root state. A transition written here applies from any state. */
    public static final class Builder<P> extends StateScope<P, Builder<P>> {
        private final List<Behavior<? super P>> evaluators = new ArrayList<>();

        private Builder(String name) {
            super(new StateDefinition<>(Require.name("a state tree's name", name), null));
        }

        @Override
        Builder<P> self() {
            return this;
        }

        /**
         * Adds a behavior that lives as long as the tree, and is ticked before the transitions are tried, unless it
         * sleeps. It is the place to watch senses, write keys and send events. If it ends, it is not started again.
         */
        public Builder<P> evaluator(Behavior<? super P> evaluator) {
            evaluators.add(Require.notNull("evaluator", evaluator));
            return this;
        }

        /**
         * Checks the tree and logs its findings, which {@link Behavior#check} also returns.
         *
         * @throws dev.vigil.agent.BehaviorException with every mistake
         */
        public StateTree<P> build() {
            StateTree<P> tree = new StateTree<>(this);
            tree.check().forEach(finding -> Log.warn(finding.toString()));
            return tree;
        }
    }
}
