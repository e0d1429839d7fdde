package dev.vigil.utility.internal.decision;

import dev.vigil.agent.BoardView;
import dev.vigil.agent.Key;
import dev.vigil.utility.internal.curve.PortableMath;
import dev.vigil.utility.internal.model.ActionOption;
import dev.vigil.utility.internal.model.GaugeInput;
import dev.vigil.utility.internal.model.InputBuckets;
import dev.vigil.utility.internal.model.ScoreIntervals;
import dev.vigil.utility.internal.model.ScoreTerm;
import dev.vigil.utility.internal.model.TargetSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out scores within one decision, and asks each input once unless its answer can vary. */
public final class ActionScorer<P> {
    private static final int CANDIDATES_LANE = -1;

    public final CandidateFacts<P> view;
    /** Whether a NaN goes unreported, as it must in an explanation. */
    public boolean quiet;

    private final DecisionState<P> state;

    // By input. A raw score is valid unless its bucket is unknown.
    private double[] raws = new double[1];
    private int[] buckets = new int[1];

    private final long[] intervalScratch = new long[ScoreIntervals.SCRATCH];

    public ActionScorer(DecisionState<P> state) {
        this.state = state;
        view = new CandidateFacts<>(state);
    }

    /** Forgets what the last decision read, and reads the gauges. There is an entry for each input. */
    void reset(@Nullable GaugeInput<P>[] gauges) {
        if (raws.length < gauges.length) {
            raws = new double[gauges.length];
            buckets = new int[gauges.length];
        }
        view.aimAtNothing();
        P pawn = state.pawn();
        BoardView board = state.board();
        for (int i = 0; i < gauges.length; i++) {
            GaugeInput<P> gauge = gauges[i];
            keep(i, gauge == null ? Double.NaN : gauge.read(pawn, board));
        }
    }

    /** NaN is not kept, so that whatever needs the input finds that out for itself. */
    private void keep(int input, double raw) {
        double clamped = PortableMath.clamp(raw);
        raws[input] = clamped;
        buckets[input] = Double.isNaN(raw) ? InputBuckets.UNKNOWN : InputBuckets.of(clamped);
    }

    public void find(ActionOption<P> option, TargetSource<P> targeting, List<Object> out) {
        view.begin(CANDIDATES_LANE - option.index);
        targeting.find(view, out);
    }

    /** False only if the inputs read so far keep the action, without a bonus, from scoring above {@code bar}. */
    boolean mayBeat(ActionOption<P> option, double bar) {
        return option.upperBounds.over(option.weight, buckets) > bar;
    }

    /** As {@link ScoreIntervals#contenders}, for the gauges that have just been read. */
    long contenders(ScoreIntervals intervals, int running) {
        return intervals.contenders(buckets, running, intervalScratch);
    }

    /** The score for the {@code ordinal}th of the targets, as {@link #score(Option, double, double)} gives it. */
    double score(ActionOption<P> option, Key key, List<Object> targets, int ordinal, double start, double toBeat) {
        view.aim(key, targets.get(ordinal), ordinal);
        double score = score(option, start, toBeat);
        view.aimAtNothing();
        return score;
    }

    /**
     * Multiplies {@code start} by the action's considerations. No factor is above 1, so it asks nothing more once the
     * product is at most {@code toBeat}: only a result above that is the real score.
     */
    double score(ActionOption<P> option, double start, double toBeat) {
        double score = start;
        for (ScoreTerm<P> term : option.terms) {
            if (term.stock != null && buckets[term.inputIndex] != InputBuckets.UNKNOWN) {
                score *= term.compensated(term.stock.at(raws[term.inputIndex]));
            } else if (score > toBeat) {
                score *= term.factor(raw(term), quiet ? null : view);
            } else {
                break;
            }
        }
        return score;
    }

    private double raw(ScoreTerm<P> term) {
        if (buckets[term.inputIndex] != InputBuckets.UNKNOWN) {
            return raws[term.inputIndex];
        }
        view.begin(term.lane);
        double raw = term.input.score(view);
        if (!view.varied) {
            keep(term.inputIndex, raw);
        }
        return raw;
    }
}
