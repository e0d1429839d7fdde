package dev.vigil.utility;

import dev.vigil.agent.Explanation;
import org.jspecify.annotations.Nullable;

/** Puts one brain's decisions into words. It changes nothing but the trace. */
interface DecisionReporter<P> {
    /** Traces a change from the choice that was made last. */
    void traceChange(Mind<P> state, @Nullable Option<P> next, @Nullable Object target, String cause);

    /** Names the choice that was made last; null if there was none. */
    @Nullable
    String lastLabel(Mind<P> state);

    /** Every score, with the choice that would be made now. */
    ScoreBreakdown breakdown(Mind<P> state);

    /** Says why one action runs or has lost. */
    void explain(Mind<P> state, Option<P> option, Explanation out);
}
