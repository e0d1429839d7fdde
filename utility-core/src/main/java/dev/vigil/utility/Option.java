package dev.vigil.utility;

import dev.vigil.agent.Score;
import dev.vigil.agent.Ticks;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An action at its place in a brain, with its settings frozen. */
final class Option<P> {
    /** Keeps every score, and every sum of scores, finite. */
    static final double MAX_WEIGHT = 1e6;

    final UtilityAction<P> action;
    final int index;
    final double weight;
    final int rank;
    final long cooldown;
    final long stay;
    final Term<P>[] terms;
    final Ceilings ceilings;
    final @Nullable Targeting<P> targeting;

    Option(UtilityAction<P> action, int index, boolean compensated, double usualStay, List<Score<?>> inputs) {
        action.sealed = true;
        this.action = action;
        this.index = index;
        this.weight = action.weight;
        this.rank = action.rank;
        this.cooldown = Ticks.of(action.cooldown);
        this.stay = Ticks.of(action.stay < 0 ? usualStay : action.stay);
        this.terms = Term.of(action.name(), action.considerations, compensated, inputs);
        this.ceilings = new Ceilings(terms);
        this.targeting = action.targeting;
    }

    Object[] settings() {
        return new Object[] {
            action.getClass(),
            weight,
            rank,
            cooldown,
            stay,
            targeting == null ? "" : targeting.candidates(),
            Arrays.stream(terms).map(Term::settings).toArray()
        };
    }
}
