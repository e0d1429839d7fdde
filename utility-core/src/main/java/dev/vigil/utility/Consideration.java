package dev.vigil.utility;

import dev.vigil.agent.Facts;
import dev.vigil.agent.Key;
import dev.vigil.agent.Score;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.utility.internal.curve.PortableMath;
import dev.vigil.utility.internal.model.ScoreTerm;
import dev.vigil.utility.internal.model.TunableInput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One reason for or against an action: a raw score from 0 to 1, and a curve that says what that is worth. Extend it, use
 * {@link #of}, or take one of the {@link Considerations}. One object serves every agent, so its fields must not change.
 *
 * @param <P> the class of pawn that it needs; {@code Object} if any will do
 */
public abstract class Consideration<P> {
    private final String name;
    private final Curve curve;

    /** With a linear curve. */
    protected Consideration(String name) {
        this(name, Curve.linear());
    }

    protected Consideration(String name, Curve curve) {
        this.name = Require.name("a consideration's name", name);
        this.curve = Require.notNull("the curve of " + name, curve);
    }

    /** A consideration from a lambda, which is held to the rules of {@link #score}. */
    public static <P> Consideration<P> of(String name, Score<P> score) {
        return of(name, score, Curve.linear());
    }

    static <P> Consideration<P> of(String name, Score<P> score, Curve curve) {
        return of(name, score, curve, null);
    }

    /** {@code key} is the one that it is known to read. */
    static <P> Consideration<P> of(String name, Score<P> score, Curve curve, @Nullable Key key) {
        return new Composed<>(name, Require.notNull("the score of " + name, score), curve, key);
    }

    /** Makes the terms of one product, and adds to {@code inputs} those that it lacks. */
    @SuppressWarnings("unchecked") // Facts only ever give out the pawn.
    static <P> ScoreTerm<P>[] compile(
            String owner, List<Consideration<? super P>> considerations, boolean compensated, List<Score<?>> inputs) {
        ScoreTerm<P>[] terms = (ScoreTerm<P>[]) new ScoreTerm<?>[considerations.size()];
        double makeUp = compensated ? 1 - 1.0 / terms.length : 0;
        for (int i = 0; i < terms.length; i++) {
            Consideration<P> each = (Consideration<P>) considerations.get(i);
            Score<P> input = each.input();
            if (!inputs.contains(input)) {
                inputs.add(input);
            }
            terms[i] = new ScoreTerm<>(owner, i, each, input, inputs.indexOf(input), each.key(), makeUp);
        }
        return terms;
    }

    /** Maps {@code from} to 0 and {@code to} to 1, and clamps. {@code to} may be the lesser. If they are equal, it is a step. */
    public static double range(double value, double from, double to) {
        if (Double.isNaN(value)) {
            return value;
        }
        return from == to ? (value >= to ? 1 : 0) : PortableMath.clamp((value - from) / (to - from));
    }

    /**
     * The raw score, which is clamped to the range from 0 to 1. NaN vetoes the action and is reported once. It must change
     * nothing, since it is skipped when it cannot matter, and asked again for explanations.
     *
     * @param facts where an action is scored for each target, its key reads here as the target in question
     */
    protected abstract double score(Facts<P> facts);

    /** The same raw score through another curve. A decision reads it once, however many actions use it. */
    public final Consideration<P> curved(Curve other) {
        return new Composed<>(name, input(), other, key());
    }

    /** The same consideration under another name. */
    public final Consideration<P> named(String other) {
        return new Composed<>(other, input(), curve, key());
    }

    public final String name() {
        return name;
    }

    public final Curve curve() {
        return curve;
    }

    /** Gives the raw score. Considerations with equal inputs share it. */
    Score<P> input() {
        return new Own<>(this);
    }

    /** The key that it is known to read. */
    @Nullable
    Key key() {
        return null;
    }

    @Override
    public String toString() {
        return name;
    }

    private record Own<P>(Consideration<P> owner) implements Score<P>, TunableInput {
        @Override
        public Object[] settings() {
            return new Object[] {owner};
        }

        @Override
        public double score(Facts<P> facts) {
            return owner.score(facts);
        }
    }

    /** One that is put together from parts. */
    private static final class Composed<P> extends Consideration<P> {
        private final Score<P> input;
        private final @Nullable Key key;

        Composed(String name, Score<P> input, Curve curve, @Nullable Key key) {
            super(name, curve);
            this.input = input;
            this.key = key;
        }

        @Override
        protected double score(Facts<P> facts) {
            return input.score(facts);
        }

        @Override
        Score<P> input() {
            return input;
        }

        @Override
        @Nullable
        Key key() {
            return key;
        }
    }
}
