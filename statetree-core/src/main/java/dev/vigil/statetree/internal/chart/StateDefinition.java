package dev.vigil.statetree.internal.chart;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Score;
import dev.vigil.statetree.StateSelection;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The description of a state. Builders fill one in; a {@link StateChart} holds copies that no longer change. */
public final class StateDefinition<P> {
    public static final int MAX_DEPTH = 32;

    public record StateTask<P>(Behavior<? super P> behavior, boolean background) {}

    public final String name;
    public final @Nullable StateDefinition<P> parent;
    public final int depth;
    public final List<StateTask<P>> tasks = new ArrayList<>();
    public final List<Condition<? super P>> enterConditions = new ArrayList<>();
    public final List<TransitionDefinition<P>> transitions = new ArrayList<>();
    public final List<StateDefinition<P>> children = new ArrayList<>();

    public @Nullable Score<? super P> score;

    public StateSelection selection = StateSelection.IN_ORDER;
    public boolean completesOnAll;
    public boolean terminal;
    /** Its place in the chart. */
    public int index;

    public StateDefinition(String name, @Nullable StateDefinition<P> parent) {
        this.name = name;
        this.parent = parent;
        this.depth = parent == null ? 0 : parent.depth + 1;
    }

    /** A copy without children. */
    StateDefinition<P> copyUnder(@Nullable StateDefinition<P> newParent) {
        StateDefinition<P> copy = new StateDefinition<>(name, newParent);
        copy.tasks.addAll(tasks);
        copy.enterConditions.addAll(enterConditions);
        transitions.forEach(transition -> copy.transitions.add(transition.copy()));
        copy.score = score;
        copy.selection = selection;
        copy.completesOnAll = completesOnAll;
        copy.terminal = terminal;
        return copy;
    }

    /** Whether this is {@code other} or one of its ancestors. */
    public boolean encloses(StateDefinition<P> other) {
        return other == this || (other.parent != null && encloses(other.parent));
    }

    public boolean selectsByScore() {
        return selection == StateSelection.HIGHEST_SCORE || selection == StateSelection.WEIGHTED_RANDOM;
    }
}
