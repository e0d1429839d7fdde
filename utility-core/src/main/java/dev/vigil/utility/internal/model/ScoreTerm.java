package dev.vigil.utility.internal.model;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Facts;
import dev.vigil.agent.Key;
import dev.vigil.agent.Score;
import dev.vigil.agent.internal.spi.WorldInternals;
import dev.vigil.agent.internal.util.Hashing;
import dev.vigil.utility.Consideration;
import dev.vigil.utility.Curve;
import dev.vigil.utility.internal.curve.BuiltInCurve;
import dev.vigil.utility.internal.curve.FormulaCurve;
import dev.vigil.utility.internal.curve.PortableMath;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** A consideration at its place in a product. */
public final class ScoreTerm<P> {
    /** Far more than the rounding errors that could take a curve beyond its values at both ends of a bucket. */
    private static final double MARGIN = 1e-9;

    public final Consideration<P> consideration;
    public final Score<P> input;
    final Curve curve;

    /** The key that it is known to read. */
    public final @Nullable Key key;
    /** The same curve, if it can be called directly. */
    public final @Nullable FormulaCurve stock;
    /** Which of the brain's distinct inputs it reads. */
    public final int inputIndex;
    /** Sets its random numbers apart from those of every other term. */
    public final int lane;

    private final String owner;
    /** The share of a shortfall that is made up; 0 without compensation. */
    private final double makeUp;

    /** The {@code place}th term of an action or a score that is named {@code owner}. */
    public ScoreTerm(
            String owner,
            int place,
            Consideration<P> consideration,
            Score<P> input,
            int inputIndex,
            @Nullable Key key,
            double makeUp) {
        this.owner = owner;
        this.consideration = consideration;
        this.input = input;
        this.inputIndex = inputIndex;
        this.key = key;
        this.makeUp = makeUp;
        curve = consideration.curve();
        stock = curve instanceof FormulaCurve given ? given : null;
        lane = (int) Hashing.fold(place, owner);
    }

    /** From 0 to 1, or NaN if the input or the curve gave that. */
    public double curved(double raw) {
        if (Double.isNaN(raw)) {
            return raw;
        }
        if (stock != null) {
            return stock.apply(raw);
        }
        double value = curve.apply(PortableMath.clamp(raw));
        return Double.isNaN(value) ? value : PortableMath.clamp(value);
    }

    /** What a curved value multiplies the score by. It is at most 1, which early exit rests on. */
    public double compensated(double curved) {
        return makeUp == 0 ? curved : curved + curved * (1 - curved) * makeUp;
    }

    /** A number that its factor does not exceed while its input is in a bucket. */
    double most(int bucket) {
        return isBounded(bucket) ? Math.min(1, compensated(Math.max(atLowEnd(bucket), atHighEnd(bucket))) + MARGIN) : 1;
    }

    /** A number that its factor does not fall below. */
    double least(int bucket) {
        return isBounded(bucket) ? Math.max(0, compensated(Math.min(atLowEnd(bucket), atHighEnd(bucket))) - MARGIN) : 0;
    }

    private boolean isBounded(int bucket) {
        return bucket != InputBuckets.UNKNOWN
                && curve instanceof BuiltInCurve known
                && known.isMonotone(InputBuckets.low(bucket), InputBuckets.high(bucket));
    }

    private double atLowEnd(int bucket) {
        return curved(InputBuckets.low(bucket));
    }

    private double atHighEnd(int bucket) {
        return curved(InputBuckets.high(bucket));
    }

    /** What a raw score multiplies the score by, for a decision. A NaN is reported if there are facts to say for whom. */
    public double factor(double raw, @Nullable Facts<P> facts) {
        double curved = curved(raw);
        if (Double.isNaN(curved)) {
            if (facts != null) {
                reportNaN(facts.agent());
            }
            return 0;
        }
        return compensated(curved);
    }

    private void reportNaN(Agent<?> agent) {
        if (WorldInternals.of(agent.world())
                .scratch(Warned.class, Warned::new)
                .considerations
                .add(consideration)) {
            WorldInternals.of(agent.world())
                    .warn(
                            agent.actor(),
                            "consideration '" + consideration.name() + "' of '" + owner
                                    + "' gave NaN, which counts as 0: look for a division of 0 by 0");
        }
    }

    Object[] settings() {
        return new Object[] {
            consideration.name(),
            makeUp,
            curve instanceof BuiltInCurve ? curve.toString() : curve,
            input instanceof TunableInput tuned ? tuned.settings() : input
        };
    }

    /** The considerations whose NaN one world has reported. */
    private static final class Warned {
        final Set<Consideration<?>> considerations = Collections.newSetFromMap(new WeakHashMap<>());
    }
}
