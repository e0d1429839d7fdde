package dev.vigil.utility.internal.decision;

import dev.vigil.agent.Key;
import dev.vigil.utility.internal.model.ActionOption;
import dev.vigil.utility.internal.model.BrainModel;
import dev.vigil.utility.internal.model.TargetSource;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes one decision at a time, and holds the result until the next. It scores only the actions that their bounds leave
 * in the race. The running choice goes first: it wins ties, and most often sets a bar that the others fall below.
 */
public final class ActionSelector<P> {
    private static final int NONE = -1;
    private static final int DRAW_LANE = 0;

    public final ActionScorer<P> scorer;

    private final DecisionState<P> state;
    private final WeightedDraw<P> shortlist = new WeightedDraw<>();
    private final List<Object> targets = new ArrayList<>();
    private final List<Object> runningTargets = new ArrayList<>();

    private int chosen;
    private @Nullable Object target;
    private double best;
    /** What a score must be above to matter. */
    private double bar;

    private double band;
    private double runningScore;
    private int runningOrdinal;
    private boolean cooling;

    public ActionSelector(DecisionState<P> state) {
        this.state = state;
        this.scorer = new ActionScorer<>(state);
    }

    /** The target of the last choice. */
    public @Nullable Object target() {
        return target;
    }

    /** Chooses among the given actions, or among all for null. */
    public @Nullable ActionOption<P> choose(
            BrainModel<P> brain, @Nullable ActionOption<P> running, @Nullable List<?> among) {
        scorer.reset(brain.gauges);
        band = brain.band;
        long contenders = among == null && band == 1 ? contenders(brain, running) : 0;
        if (contenders == 0) {
            return chooseAmongAll(brain, running, among);
        }
        if (Long.bitCount(contenders) == 1) {
            target = null;
            return brain.ranks[0][Long.numberOfTrailingZeros(contenders)];
        }
        return chooseAmongContenders(brain, running, contenders);
    }

    /** A bit for each action of the top rank that could win; 0 if bounds cannot tell, or a cooldown or a stay counts. */
    private long contenders(BrainModel<P> brain, @Nullable ActionOption<P> running) {
        long contenders = scorer.contenders(brain.intervals, brain.topPlace(running));
        for (long left = contenders; left != 0; left &= left - 1) {
            ActionOption<P> option = brain.ranks[0][Long.numberOfTrailingZeros(left)];
            if (option != running && (state.coolingLeft(option) > 0 || (running != null && mustStay(running)))) {
                return 0;
            }
        }
        return contenders;
    }

    private boolean mustStay(ActionOption<P> running) {
        return running.stay != 0 && state.stayLeft() > 0;
    }

    private ActionOption<P> chooseAmongContenders(
            BrainModel<P> brain, @Nullable ActionOption<P> running, long contenders) {
        cooling = state.mayBeCooling();
        beginRank();
        int place = brain.topPlace(running);
        if (running != null && place >= 0 && (contenders & (1L << place)) != 0) {
            scoreRunning(running, brain.bonus);
        }
        for (long left = contenders; left != 0; left &= left - 1) {
            ActionOption<P> option = brain.ranks[0][Long.numberOfTrailingZeros(left)];
            scoreOthers(option, option == running);
        }
        return brain.options[chosen];
    }

    private @Nullable ActionOption<P> chooseAmongAll(
            BrainModel<P> brain, @Nullable ActionOption<P> running, @Nullable List<?> among) {
        cooling = state.mayBeCooling();
        ActionOption<P> held = running != null && (among == null || among.contains(running.action)) ? running : null;
        for (ActionOption<P>[] rank : brain.ranks) {
            beginRank();
            if (held != null && held.rank == rank[0].rank) {
                scoreRunning(held, brain.bonus);
                if (runningScore > 0 && mustStay(held)) {
                    break;
                }
            }
            for (ActionOption<P> option : rank) {
                if (scorer.mayBeat(option, bar) && (among == null || among.contains(option.action))) {
                    scoreOthers(option, option == held);
                }
            }
            if (chosen != NONE) {
                settle(held);
                break;
            }
        }
        return chosen == NONE ? null : brain.options[chosen];
    }

    private void beginRank() {
        chosen = NONE;
        target = null;
        best = 0;
        bar = 0;
        runningScore = 0;
        if (band < 1) {
            shortlist.clear();
        }
    }

    /** The best score of an action over its targets, with no regard to what the agent has chosen before. */
    public double scoreAlone(BrainModel<P> brain, ActionOption<P> option) {
        scorer.reset(brain.gauges);
        TargetSource<P> targeting = option.targeting;
        if (targeting == null) {
            return scorer.score(option, option.weight, 0);
        }
        scorer.find(option, targeting, targets);
        double most = 0;
        for (int i = 0; i < targets.size(); i++) {
            most = Math.max(most, scorer.score(option, targeting.key(), targets, i, option.weight, most));
        }
        return most;
    }

    private void scoreRunning(ActionOption<P> option, double bonus) {
        TargetSource<P> targeting = option.targeting;
        double start = option.weight * bonus;
        if (targeting == null) {
            runningScore = scorer.score(option, start, 0);
        } else {
            scorer.find(option, targeting, runningTargets);
            runningOrdinal = runningTargets.indexOf(state.lastTarget());
            if (runningOrdinal >= 0) {
                runningScore = scorer.score(option, targeting.key(), runningTargets, runningOrdinal, start, 0);
            }
        }
        offer(option, state.lastTarget(), runningScore);
    }

    /** Scores an action for all but the running choice. */
    private void scoreOthers(ActionOption<P> option, boolean runs) {
        if (cooling && !runs && state.coolingLeft(option) > 0) {
            return;
        }
        TargetSource<P> targeting = option.targeting;
        if (targeting != null) {
            if (!runs) {
                scorer.find(option, targeting, targets);
            }
            scoreTargets(option, targeting.key(), runs ? runningTargets : targets, runs ? runningOrdinal : NONE);
        } else if (!runs) {
            offer(option, null, scorer.score(option, option.weight, bar));
        }
    }

    private void scoreTargets(ActionOption<P> option, Key key, List<Object> candidates, int skipped) {
        for (int i = 0; i < candidates.size(); i++) {
            if (i != skipped && !(cooling && state.shuns(option, candidates.get(i)))) {
                offer(option, candidates.get(i), scorer.score(option, key, candidates, i, option.weight, bar));
            }
        }
    }

    private void offer(ActionOption<P> option, @Nullable Object candidate, double score) {
        if (score > bar) {
            if (band < 1) {
                shortlist.add(option, candidate, score);
            }
            if (score > best) {
                chosen = option.index;
                target = candidate;
                best = score;
                bar = band < 1 ? Math.max(0, Math.nextDown(score * band)) : score;
            }
        }
    }

    public double rollForDraw() {
        scorer.view.begin(DRAW_LANE);
        return scorer.view.roll();
    }

    /** Makes the draw, for a picker that has one. */
    private void settle(@Nullable ActionOption<P> held) {
        if (band == 1) {
            return;
        }
        if (held != null && runningScore > bar) {
            chosen = held.index;
            target = state.lastTarget();
        } else {
            int drawn = shortlist.draw(bar, rollForDraw());
            chosen = shortlist.option(drawn).index;
            target = shortlist.target(drawn);
        }
    }
}
