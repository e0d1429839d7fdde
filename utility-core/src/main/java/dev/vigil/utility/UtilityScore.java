package dev.vigil.utility;

import dev.vigil.agent.Facts;
import dev.vigil.agent.Score;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.utility.internal.model.ActionOption;
import dev.vigil.utility.internal.model.ScoreTerm;
import java.util.ArrayList;
import java.util.List;

/** A weight times the product of some considerations, as the score of a state in a state tree. Immutable. */
public final class UtilityScore<P> implements Score<P> {
    private final List<Consideration<? super P>> considerations;
    private final double weight;
    private final boolean compensated;
    private final ScoreTerm<P>[] terms;

    private UtilityScore(List<Consideration<? super P>> considerations, double weight, boolean compensated) {
        this.considerations = considerations;
        this.weight = weight;
        this.compensated = compensated;
        this.terms = Consideration.compile("a score", considerations, compensated, new ArrayList<>());
    }

    /** With a weight of 1. */
    @SafeVarargs
    public static <P> UtilityScore<P> of(Consideration<? super P>... considerations) {
        List<Consideration<? super P>> copy = new ArrayList<>();
        for (Consideration<? super P> consideration : considerations) {
            copy.add(Require.notNull("a consideration", consideration));
        }
        return new UtilityScore<>(copy, 1, false);
    }

    /** A copy with this weight, from 0 to a million. */
    public UtilityScore<P> weight(double weight) {
        return new UtilityScore<>(
                considerations, Require.between("a score's weight", weight, 0, ActionOption.MAX_WEIGHT), compensated);
    }

    /** A copy with {@linkplain Brain.Builder#compensate compensation}. */
    public UtilityScore<P> compensate() {
        return new UtilityScore<>(considerations, weight, true);
    }

    @Override
    public double score(Facts<P> facts) {
        double score = weight;
        for (int i = 0; i < terms.length && score > 0; i++) {
            score *= terms[i].factor(terms[i].input.score(facts), facts);
        }
        return score;
    }
}
