package dev.vigil.utility;

import dev.vigil.agent.Behavior;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An action at its place in a brain, with its settings frozen. */
final class Option<P> {
    /** Keeps every score, and every sum of scores, finite. */
    static final double MAX_WEIGHT = 1e6;

    final UtilityAction<P> action;

    /** What runs while a brain that is a behavior has chosen it. */
    final Behavior<P> body;

    final int index;
    final double weight;
    final int rank;
    final long cooldown;
    final long stay;
    final Term<P>[] terms;
    final Ceilings upperBounds;
    final @Nullable Targeting<P> targeting;

    /** Times are in ticks. */
    Option(
            UtilityAction<P> action,
            Behavior<P> body,
            int index,
            double weight,
            int rank,
            long cooldown,
            long stay,
            Term<P>[] terms,
            @Nullable Targeting<P> targeting) {
        this.action = action;
        this.body = body;
        this.index = index;
        this.weight = weight;
        this.rank = rank;
        this.cooldown = cooldown;
        this.stay = stay;
        this.terms = terms;
        this.upperBounds = new Ceilings(terms);
        this.targeting = targeting;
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
