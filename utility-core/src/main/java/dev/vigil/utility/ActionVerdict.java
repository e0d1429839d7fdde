package dev.vigil.utility;

import dev.vigil.agent.Explanation;
import org.jspecify.annotations.Nullable;

/** Says why one action runs or has lost: its score, and then each of its considerations. */
final class ActionVerdict {
    private ActionVerdict() {}

    static <P> void explain(Brain<P> brain, Mind<P> mind, Option<P> option, double now, Explanation out) {
        Option<P> running = mind.running();
        ActionScore own = Appraiser.appraiseOne(brain, mind, option);
        double cooled = now + (option == running ? 0 : mind.coolingLeft(option));
        String scores = (own.target() == null ? "it" : own.label()) + " scores " + ScoreFactor.number(own.score());
        if (cooled > now) {
            out.line(scores + ": it cools down for another " + out.timeUntil(cooled))
                    .withScore(0);
        } else {
            ActionScore rival =
                    running == null || running == option ? null : Appraiser.appraiseOne(brain, mind, running);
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
