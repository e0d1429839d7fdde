package dev.vigil.utility;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Facts;
import dev.vigil.agent.Score;
import dev.vigil.agent.internal.Backstage;
import dev.vigil.agent.internal.Hashing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A consideration at its place in a product. */
final class Term<P> {
    final Consideration<? super P> consideration;
    final Score<P> input;
    final Curve curve;
    /** The same curve, if it can be called directly. */
    final @Nullable StockCurve stock;
    /** Which of the brain's distinct inputs it reads. */
    final int inputIndex;
    /** Sets its random numbers apart from those of every other term. */
    final int lane;

    private final String owner;
    /** The share of a shortfall that is made up; 0 without compensation. */
    private final double makeUp;

    @SuppressWarnings("unchecked") // Facts only ever give out the pawn.
    private Term(String owner, Consideration<? super P> consideration, List<Score<?>> inputs, int lane, double makeUp) {
        this.owner = owner;
        this.consideration = consideration;
        this.input = (Score<P>) consideration.input();
        this.curve = consideration.curve();
        this.stock = curve instanceof StockCurve given ? given : null;
        this.lane = lane;
        this.makeUp = makeUp;
        if (!inputs.contains(input)) {
            inputs.add(input);
        }
        inputIndex = inputs.indexOf(input);
    }

    /** Makes the terms of one product, and adds to {@code inputs} those that it lacks. */
    static <P> Term<P>[] of(
            String owner, List<Consideration<? super P>> considerations, boolean compensated, List<Score<?>> inputs) {
        @SuppressWarnings("unchecked")
        Term<P>[] terms = (Term<P>[]) new Term<?>[considerations.size()];
        for (int i = 0; i < terms.length; i++) {
            int lane = (int) Hashing.fold(i, owner);
            terms[i] = new Term<>(owner, considerations.get(i), inputs, lane, compensated ? 1 - 1.0 / terms.length : 0);
        }
        return terms;
    }

    /** From 0 to 1, or NaN if the input or the curve gave that. */
    double curved(double raw) {
        if (Double.isNaN(raw)) {
            return raw;
        }
        if (stock != null) {
            return stock.apply(raw);
        }
        double value = curve.apply(Arithmetic.clamp(raw));
        return Double.isNaN(value) ? value : Arithmetic.clamp(value);
    }

    /** What a curved value multiplies the score by. It is at most 1, which early exit rests on. */
    double compensated(double curved) {
        return makeUp == 0 ? curved : curved + curved * (1 - curved) * makeUp;
    }

    /** What a raw score multiplies the score by, for a decision. A NaN is reported if there are facts to say for whom. */
    double factor(double raw, @Nullable Facts<P> facts) {
        double curved = curved(raw);
        if (Double.isNaN(curved)) {
            if (facts != null) {
                reportNaN(facts.agent());
            }
            return 0;
        }
        return compensated(curved);
    }

    private void reportNaN(Agent<?> agent) {
        if (Workshop.of(agent).reported.add(consideration)) {
            Backstage.of(agent)
                    .warn(
                            agent.actor(),
                            "consideration '" + consideration.name() + "' of '" + owner
                                    + "' gave NaN, which counts as 0: look for a division of 0 by 0");
        }
    }

    Object[] settings() {
        return new Object[] {
            consideration.name(),
            makeUp,
            curve instanceof KnownCurve ? curve.toString() : curve,
            input instanceof Tuned tuned ? tuned.settings() : input
        };
    }
}
