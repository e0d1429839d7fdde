package dev.vigil.statetree;

import dev.vigil.agent.Condition;
import dev.vigil.agent.Score;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.statetree.internal.chart.StateDefinition;

/** Describes one state. */
public final class StateBuilder<P> extends StateScope<P, StateBuilder<P>> {
    StateBuilder(StateDefinition<P> state) {
        super(state);
    }

    @Override
    StateBuilder<P> self() {
        return this;
    }

    /** Adds a condition that must hold for the state to be selected. It does not end the state if it stops holding. */
    public StateBuilder<P> enterIf(Condition<? super P> condition) {
        state.enterConditions.add(Require.notNull("condition", condition));
        return this;
    }

    /** Rates the state for a parent that selects by score. Without this its score is 1. */
    public StateBuilder<P> score(Score<? super P> score) {
        state.score = Require.notNull("score", score);
        return this;
    }

    /** Says that the state is meant never to be left, as death is, so that this is not reported as a finding. */
    public StateBuilder<P> terminal() {
        state.terminal = true;
        return this;
    }
}
