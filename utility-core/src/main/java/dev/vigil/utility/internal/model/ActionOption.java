package dev.vigil.utility.internal.model;

import dev.vigil.agent.Behavior;
import dev.vigil.utility.UtilityAction;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An action at its place in a brain, with its settings frozen. */
public final class ActionOption<P> {
    /** Keeps every score, and every sum of scores, finite. */
    public static final double MAX_WEIGHT = 1e6;

    public final UtilityAction<P> action;

    /** What runs while a brain that is a behavior has chosen it. */
    public final Behavior<P> body;

    public final int index;
    public final double weight;
    public final int rank;
    public final long cooldown;
    public final long stay;
    public final ScoreTerm<P>[] terms;
    public final ScoreUpperBounds upperBounds;
    public final @Nullable TargetSource<P> targeting;

    /** Times are in ticks. */
    public ActionOption(
            UtilityAction<P> action,
            Behavior<P> body,
            int index,
            double weight,
            int rank,
            long cooldown,
            long stay,
            ScoreTerm<P>[] terms,
            @Nullable TargetSource<P> targeting) {
        this.action = action;
        this.body = body;
        this.index = index;
        this.weight = weight;
        this.rank = rank;
        this.cooldown = cooldown;
        this.stay = stay;
        this.terms = terms;
        this.upperBounds = new ScoreUpperBounds(terms);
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
            Arrays.stream(terms).map(ScoreTerm::settings).toArray()
        };
    }
}
