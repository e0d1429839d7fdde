package dev.vigil.utility;

import dev.vigil.agent.Facts;
import dev.vigil.agent.internal.Text;
import dev.vigil.utility.ActionScore.Standing;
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
final class Appraiser<P> {
    private final BrainModel<P> brain;
    private final Mind<P> mind;
    private final Scorer<P> scorer;
    private final List<ActionScore> scores = new ArrayList<>();

    private Appraiser(BrainModel<P> brain, Mind<P> mind) {
        this.brain = brain;
        this.mind = mind;
        this.scorer = new Scorer<>(mind);
    }

    /** With the choice that would be made now. */
    static <P> ScoreBreakdown appraise(BrainModel<P> brain, Mind<P> mind) {
        Chooser<P> chooser = new Chooser<>(mind);
        chooser.scorer.quiet = true;
        Option<P> chosen = chooser.choose(brain, mind.running(), null);
        return appraise(brain, mind, chosen, chooser.target());
    }

    static <P> ScoreBreakdown appraise(
            BrainModel<P> brain, Mind<P> mind, @Nullable Option<P> chosen, @Nullable Object target) {
        Appraiser<P> appraiser = new Appraiser<>(brain, mind);
        for (Option<P> option : brain.options) {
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
    static <P> ActionScore appraiseOne(BrainModel<P> brain, Mind<P> mind, Option<P> option) {
        Appraiser<P> appraiser = new Appraiser<>(brain, mind);
        appraiser.appraise(option);
        return Collections.max(
                appraiser.scores, Comparator.comparing(ActionScore::isRunning).thenComparingDouble(ActionScore::score));
    }

    private void appraise(Option<P> option) {
        Targeting<P> targeting = option.targeting;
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

    private void add(Option<P> option, @Nullable Object target, List<ScoreFactor> factors, Standing standing) {
        scores.add(new ActionScore(option.action.name(), target, option.weight, option.rank, factors, standing));
    }

    private Standing standing(Option<P> option, @Nullable Object target) {
        boolean runs = option == mind.running();
        if (runs && Objects.equals(target, mind.lastTarget())) {
            return new Standing(true, brain.bonus, option.stay == 0 ? 0 : mind.stayLeft(), null);
        }
        if (!runs && mind.coolingLeft(option) > 0) {
            return Standing.barred("cools down for another " + Text.seconds(mind.coolingLeft(option)));
        }
        return target != null && mind.shuns(option, target) ? Standing.barred("has just failed") : Standing.FREE;
    }

    private List<ScoreFactor> factors(Option<P> option) {
        List<ScoreFactor> factors = new ArrayList<>();
        for (Term<P> term : option.terms) {
            scorer.view.begin(term.lane);
            factors.add(factor(term, scorer.view));
        }
        return factors;
    }

    private ScoreFactor factor(Term<P> term, Facts<P> facts) {
        String name = term.consideration.name();
        try {
            double raw = term.input.score(facts);
            double curved = term.curved(raw);
            return Double.isNaN(curved)
                    ? new ScoreFactor(name, Arithmetic.clamp(raw), 0, 0, "NaN")
                    : new ScoreFactor(name, Arithmetic.clamp(raw), curved, term.compensated(curved), null);
        } catch (RuntimeException thrown) {
            return new ScoreFactor(name, 0, 0, 0, "threw " + thrown);
        }
    }
}
