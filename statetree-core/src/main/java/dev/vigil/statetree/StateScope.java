package dev.vigil.statetree;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Condition;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Service;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.statetree.internal.chart.StateDefinition;
import dev.vigil.statetree.internal.chart.TransitionDefinition;
import java.util.function.Consumer;

/**
 * What a state and the root of a tree have in common: tasks, child states and transitions.
 *
 * @param <B> the builder that each method returns
 */
public abstract class StateScope<P, B> {
    final StateDefinition<P> state;

    StateScope(StateDefinition<P> state) {
        this.state = state;
    }

    abstract B self();

    /** Adds a task. Tasks are entered and ticked in the order written, and exit in the reverse order. */
    public final B run(Behavior<? super P> task) {
        return add(task, false);
    }

    /** Adds a task or a {@link Service} whose end never completes the state. */
    public final B background(Behavior<? super P> task) {
        return add(task, true);
    }

    private B add(Behavior<? super P> task, boolean background) {
        state.tasks.add(new StateDefinition.StateTask<>(Require.notNull("a task of " + state.name, task), background));
        return self();
    }

    /** Makes the state complete when all of its tasks have ended, not when the first has. It fails if any failed. */
    public final B completeOnAll() {
        state.completesOnAll = true;
        return self();
    }

    /** Adds a child state. Its name must be unique in the tree. States nest at most 32 deep. */
    public final B state(String name, Consumer<StateBuilder<P>> description) {
        StateDefinition<P> child = new StateDefinition<>(Require.name("a state's name", name), state);
        state.children.add(child);
        if (child.depth <= StateDefinition.MAX_DEPTH) {
            description.accept(new StateBuilder<>(child));
        }
        return self();
    }

    /** Sets how a child state is picked. */
    public final B select(StateSelection selection) {
        state.selection = Require.notNull("selection", selection);
        return self();
    }

    /** Starts a transition on an event at or below this tag. */
    public final TransitionBuilder<P, B> on(GameTag tag) {
        TransitionDefinition<P> transition = new TransitionDefinition<>(TransitionDefinition.Trigger.EVENT);
        transition.tag = Require.notNull("tag", tag);
        return begin(transition);
    }

    /** Starts a transition that fires whenever the condition holds and its target is not active. */
    public final TransitionBuilder<P, B> when(Condition<? super P> condition) {
        return begin(new TransitionDefinition<>(TransitionDefinition.Trigger.CONDITION))
                .onlyIf(condition);
    }

    /** Starts a transition that fires once this state has been active for so many seconds. */
    public final TransitionBuilder<P, B> after(double seconds) {
        TransitionDefinition<P> transition = new TransitionDefinition<>(TransitionDefinition.Trigger.TIME);
        transition.time = Ticks.of(Require.notNegative("the time of a transition from " + state.name, seconds));
        return begin(transition);
    }

    /** Starts a transition on the success of this state, or of one below it that has no transition for it. */
    public final TransitionBuilder<P, B> onSuccess() {
        return begin(new TransitionDefinition<>(TransitionDefinition.Trigger.SUCCESS));
    }

    /** Starts a transition on the failure of this state, or of one below it that has no transition for it. */
    public final TransitionBuilder<P, B> onFailure() {
        return begin(new TransitionDefinition<>(TransitionDefinition.Trigger.FAILURE));
    }

    /** Starts a transition on success and on failure. */
    public final TransitionBuilder<P, B> onDone() {
        return begin(new TransitionDefinition<>(TransitionDefinition.Trigger.DONE));
    }

    private TransitionBuilder<P, B> begin(TransitionDefinition<P> transition) {
        state.transitions.add(transition);
        return new TransitionBuilder<>(transition, self());
    }
}
