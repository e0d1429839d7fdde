package dev.vigil.utility;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Explanation;
import dev.vigil.utility.internal.decision.DecisionReporter;
import dev.vigil.utility.internal.decision.DecisionState;
import dev.vigil.utility.internal.model.ActionOption;
import dev.vigil.utility.internal.model.BrainModel;
import org.jspecify.annotations.Nullable;

/** Puts a brain's decisions into words, and into the public records, which only this package can make. */
final class BrainReporter<P> implements DecisionReporter<P> {
    private final BrainModel<P> brain;

    BrainReporter(BrainModel<P> brain) {
        this.brain = brain;
    }

    @Override
    public void traceChange(
            DecisionState<P> state, @Nullable ActionOption<P> next, @Nullable Object target, String cause) {
        Agent<?> agent = state.agent();
        agent.report(new ChoiceChanged(
                agent.actor(),
                brain.name,
                lastLabel(state),
                BreakdownBuilder.appraise(brain, state, next, target),
                cause));
    }

    @Override
    public @Nullable String lastLabel(DecisionState<P> state) {
        ActionOption<P> last = state.last();
        return last == null ? null : ActionScore.label(last.action.name(), state.lastTarget());
    }

    @Override
    public ScoreBreakdown breakdown(DecisionState<P> state) {
        return BreakdownBuilder.appraise(brain, state);
    }

    @Override
    public void explain(DecisionState<P> state, ActionOption<P> option, Explanation out) {
        double now = state.agent().world().time();
        ActionOption<P> running = state.running();
        ActionScore own = BreakdownBuilder.appraiseOne(brain, state, option);
        double cooled = now + (option == running ? 0 : state.coolingLeft(option));
        String scores = (own.target() == null ? "it" : own.label()) + " scores " + ScoreFactor.number(own.score());
        if (cooled > now) {
            out.line(scores + ": it cools down for another " + out.timeUntil(cooled))
                    .withScore(0);
        } else {
            ActionScore rival =
                    running == null || running == option ? null : BreakdownBuilder.appraiseOne(brain, state, running);
            out.line(scores + verdict(own, option == running, rival)).withScore(own.score());
        }
        own.factors().forEach(factor -> out.line(factor.toString()).withScore(factor.counted()));
        if (own.score() > 0 && own.weight() != 1) {
            out.line("times a weight of " + ScoreFactor.number(own.weight()));
        }
        if (own.score() > 0 && own.bonus() != 1) {
            out.line("times a running bonus of " + ScoreFactor.number(own.bonus()));
        }
    }

    private static String verdict(ActionScore own, boolean runs, @Nullable ActionScore rival) {
        ScoreFactor weakest = own.weakest();
        String stays = runs ? ", but runs until a decision replaces it" : "";
        if (own.obstacle() != null) {
            return ": " + (own.obstacle().startsWith("has ") ? "it " : "") + own.obstacle() + stays;
        }
        if (weakest != null && own.isVetoed()) {
            return ": vetoed by " + weakest.name() + stays;
        }
        if (rival == null) {
            return runs ? ", and was chosen" : ", and waits for the next decision";
        }
        if (own.rank() < rival.rank() && rival.score() > 0) {
            return ", but " + rival.label() + " has the higher rank";
        }
        String against = ", against " + ScoreFactor.number(rival.score()) + " for " + rival.label();
        if (own.rank() > rival.rank() || own.score() > rival.score()) {
            return against + ", which runs until a decision replaces it";
        }
        return against + (weakest == null ? "" : "; it is weakest in " + weakest.name());
    }
}
