package dev.vigil.utility;

import dev.vigil.agent.Facts;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.utility.ActionScore.Standing;
import dev.vigil.utility.internal.curve.PortableMath;
import dev.vigil.utility.internal.decision.ActionScorer;
import dev.vigil.utility.internal.decision.ActionSelector;
import dev.vigil.utility.internal.decision.DecisionState;
import dev.vigil.utility.internal.model.ActionOption;
import dev.vigil.utility.internal.model.BrainModel;
import dev.vigil.utility.internal.model.ScoreTerm;
import dev.vigil.utility.internal.model.TargetSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Scores everything, for people. It asks what a decision would have skipped, such as a consideration that relies on the
 * veto before it, so it notes exceptions and does not pass them on.
 */
final class BreakdownBuilder<P> {
    private final BrainModel<P> brain;
    private final DecisionState<P> state;
    private final ActionScorer<P> scorer;
    private final List<ActionScore> scores = new ArrayList<>();

    private BreakdownBuilder(BrainModel<P> brain, DecisionState<P> state) {
        this.brain = brain;
        this.state = state;
        this.scorer = new ActionScorer<>(state);
    }

    /** With the choice that would be made now. */
    static <P> ScoreBreakdown appraise(BrainModel<P> brain, DecisionState<P> state) {
        ActionSelector<P> selector = new ActionSelector<>(state);
        selector.scorer.quiet = true;
        ActionOption<P> chosen = selector.choose(brain, state.running(), null);
        return appraise(brain, state, chosen, selector.target());
    }

    static <P> ScoreBreakdown appraise(
            BrainModel<P> brain, DecisionState<P> state, @Nullable ActionOption<P> chosen, @Nullable Object target) {
        BreakdownBuilder<P> appraiser = new BreakdownBuilder<>(brain, state);
        for (ActionOption<P> option : brain.options) {
            appraiser.appraise(option);
        }
        for (ActionScore entry : appraiser.scores) {
            if (chosen != null && entry.name().equals(chosen.action.name()) && Objects.equals(entry.target(), target)) {
                return new ScoreBreakdown(appraiser.scores, entry, brain.band);
            }
        }
        return new ScoreBreakdown(appraiser.scores, null, brain.band);
    }

    /** One action's score for its running target, or else for its best. */
    static <P> ActionScore appraiseOne(BrainModel<P> brain, DecisionState<P> state, ActionOption<P> option) {
        BreakdownBuilder<P> appraiser = new BreakdownBuilder<>(brain, state);
        appraiser.appraise(option);
        return Collections.max(
                appraiser.scores, Comparator.comparing(ActionScore::isRunning).thenComparingDouble(ActionScore::score));
    }

    private void appraise(ActionOption<P> option) {
        TargetSource<P> targeting = option.targeting;
        if (targeting == null) {
            add(option, null, factors(option), standing(option, null));
            return;
        }
        List<Object> targets = new ArrayList<>();
        try {
            scorer.find(option, targeting, targets);
        } catch (RuntimeException thrown) {
            add(option, null, new ArrayList<>(), Standing.barred("finding its targets threw " + thrown));
            return;
        }
        for (int i = 0; i < targets.size(); i++) {
            scorer.view.aim(targeting.key(), targets.get(i), i);
            add(option, targets.get(i), factors(option), standing(option, targets.get(i)));
        }
        scorer.view.aimAtNothing();
        if (targets.isEmpty()) {
            add(option, null, new ArrayList<>(), Standing.barred("has no target"));
        }
    }

    private void add(ActionOption<P> option, @Nullable Object target, List<ScoreFactor> factors, Standing standing) {
        scores.add(new ActionScore(option.action.name(), target, option.weight, option.rank, factors, standing));
    }

    private Standing standing(ActionOption<P> option, @Nullable Object target) {
        boolean runs = option == state.running();
        if (runs && Objects.equals(target, state.lastTarget())) {
            return new Standing(true, brain.bonus, option.stay == 0 ? 0 : state.stayLeft(), null);
        }
        if (!runs && state.coolingLeft(option) > 0) {
            return Standing.barred("cools down for another " + Text.seconds(state.coolingLeft(option)));
        }
        return target != null && state.shuns(option, target) ? Standing.barred("has just failed") : Standing.FREE;
    }

    private List<ScoreFactor> factors(ActionOption<P> option) {
        List<ScoreFactor> factors = new ArrayList<>();
        for (ScoreTerm<P> term : option.terms) {
            scorer.view.begin(term.lane);
            factors.add(factor(term, scorer.view));
        }
        return factors;
    }

    private ScoreFactor factor(ScoreTerm<P> term, Facts<P> facts) {
        String name = term.consideration.name();
        try {
            double raw = term.input.score(facts);
            double curved = term.curved(raw);
            return Double.isNaN(curved)
                    ? new ScoreFactor(name, PortableMath.clamp(raw), 0, 0, "NaN")
                    : new ScoreFactor(name, PortableMath.clamp(raw), curved, term.compensated(curved), null);
        } catch (RuntimeException thrown) {
            return new ScoreFactor(name, 0, 0, 0, "threw " + thrown);
        }
    }
}
