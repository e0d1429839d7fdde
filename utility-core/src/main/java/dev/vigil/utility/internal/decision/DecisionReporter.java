package dev.vigil.utility.internal.decision;

import dev.vigil.agent.Explanation;
import dev.vigil.utility.ScoreBreakdown;
import dev.vigil.utility.internal.model.ActionOption;
import org.jspecify.annotations.Nullable;

/** Puts one brain's decisions into words. It changes nothing but the trace. */
public interface DecisionReporter<P> {
    /** Traces a change from the choice that was made last. */
    void traceChange(DecisionState<P> state, @Nullable ActionOption<P> next, @Nullable Object target, String cause);

    /** Names the choice that was made last; null if there was none. */
    @Nullable
    String lastLabel(DecisionState<P> state);

    /** Every score, with the choice that would be made now. */
    ScoreBreakdown breakdown(DecisionState<P> state);

    /** Says why one action runs or has lost. */
    void explain(DecisionState<P> state, ActionOption<P> option, Explanation out);
}
