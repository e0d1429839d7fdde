package dev.vigil.utility;

import dev.vigil.agent.Key;
import java.util.Arrays;
import java.util.List;

/** Works out scores within one decision, and asks each input once unless its answer can vary. */
final class Scorer<P> {
    private static final double UNREAD = Double.NEGATIVE_INFINITY;
    private static final int CANDIDATES_LANE = -1;

    final Viewpoint<P> view;

    /** Whether a NaN goes unreported, as it must in an explanation. */
    boolean quiet;

    private double[] raws = {};

    Scorer(Mind<P> mind) {
        view = new Viewpoint<>(mind);
    }

    /** Forgets what the last decision read. */
    void reset(int inputs) {
        if (raws.length < inputs) {
            raws = new double[inputs];
        }
        Arrays.fill(raws, 0, inputs, UNREAD);
        view.aimAtNothing();
    }

    void find(Option<P> option, Targeting<P> targeting, List<Object> out) {
        view.begin(CANDIDATES_LANE - option.index);
        targeting.find(view, out);
    }

    /** The score for the {@code ordinal}th of the targets, as {@link #score(Option, double, double)} gives it. */
    double score(Option<P> option, Key key, List<Object> targets, int ordinal, double start, double toBeat) {
        view.aim(key, targets.get(ordinal), ordinal);
        double score = score(option, start, toBeat);
        view.aimAtNothing();
        return score;
    }

    /**
     * Multiplies {@code start} by the action's considerations. No factor is above 1, so it stops once the product is at
     * most {@code toBeat}: only a result above that is the real score.
     */
    double score(Option<P> option, double start, double toBeat) {
        Term<P>[] terms = option.terms;
        double score = start;
        for (int i = 0; i < terms.length && score > toBeat; i++) {
            score *= terms[i].factor(raw(terms[i]), quiet ? null : view);
        }
        return score;
    }

    private double raw(Term<P> term) {
        double raw = raws[term.inputIndex];
        if (raw == UNREAD) {
            view.begin(term.lane);
            raw = term.input.score(view);
            raws[term.inputIndex] = view.varied ? UNREAD : raw;
        }
        return raw;
    }
}
