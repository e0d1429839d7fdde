package dev.vigil.utility;

import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.utility.internal.curve.FormulaCurve;
import dev.vigil.utility.internal.curve.FormulaCurve.Shape;
import dev.vigil.utility.internal.curve.PiecewiseLinearCurve;
import dev.vigil.utility.internal.curve.RemappedCurve;

/**
 * A response curve: turns a raw score from 0 to 1 into what it is worth. It must change nothing.
 *
 * <p>The stock curves clamp {@code x} and their result to the range from 0 to 1, give the same bits on every JVM, and
 * describe themselves in {@code toString}.
 */
@FunctionalInterface
public interface Curve {
    /** Callers clamp both {@code x} and the result to the range from 0 to 1. */
    double apply(double x);

    /** {@code x}. */
    static Curve linear() {
        return new FormulaCurve("linear", Shape.LINE, 1, 0);
    }

    /** {@code slope * x + intercept}. */
    static Curve linear(double slope, double intercept) {
        Require.finite("a line's slope", slope);
        Require.finite("a line's intercept", intercept);
        return new FormulaCurve(FormulaCurve.call("linear", slope, intercept), Shape.LINE, slope, intercept);
    }

    /** {@code 1 - x}: the less, the better. */
    static Curve falling() {
        return new FormulaCurve("falling", Shape.LINE, -1, 1);
    }

    /** {@code x} to a positive power. Above 1 the curve starts slowly, and below 1 quickly. */
    static Curve power(double exponent) {
        Require.positive("a power curve's exponent", exponent);
        Shape shape =
                exponent == 2 ? Shape.SQUARE : exponent == 3 ? Shape.CUBE : exponent == 0.5 ? Shape.ROOT : Shape.POWER;
        return new FormulaCurve(FormulaCurve.call("power", exponent), shape, exponent, 0);
    }

    /**
     * An S: {@code 1 / (1 + exp(-steepness * (x - midpoint)))}. It comes near to 0 without reaching it, so do not count
     * on it for a veto.
     *
     * @param steepness about 10 fills the range; a negative one falls
     * @param midpoint the {@code x} that gives 0.5, from 0 to 1
     */
    static Curve logistic(double steepness, double midpoint) {
        return FormulaCurve.sigmoid("logistic", Shape.LOGISTIC, steepness, midpoint);
    }

    /**
     * The inverse of {@link #logistic}, steep at both ends: {@code midpoint + ln(x / (1 - x)) / steepness}.
     *
     * @param steepness about 10 fills the range; a negative one falls
     * @param midpoint what an {@code x} of 0.5 gives, from 0 to 1
     */
    static Curve logit(double steepness, double midpoint) {
        return FormulaCurve.sigmoid("logit", Shape.LOGIT, steepness, midpoint);
    }

    /** 1 from the threshold on, and 0 below it. The threshold is from 0 to 1. */
    static Curve step(double threshold) {
        Require.between("a step's threshold", threshold, 0, 1);
        return new FormulaCurve(FormulaCurve.call("step", threshold), Shape.STEP, threshold, 0);
    }

    /** {@code 3x² - 2x³}: an S that does reach 0 and 1. */
    static Curve smoothstep() {
        return new FormulaCurve("smoothstep", Shape.EASE, 1, 0);
    }

    /** 0 up to {@code from}, 1 from {@code to} on, and a {@link #smoothstep()} between. Both are from 0 to 1. */
    static Curve smoothstep(double from, double to) {
        Require.between("a smoothstep's start", from, 0, 1);
        Require.between("a smoothstep's end", to, 0, 1);
        if (to - from < Double.MIN_NORMAL) {
            throw new IllegalArgumentException(
                    "a smoothstep must start below its end, but goes from " + Text.exact(from) + " to " + Text.exact(to)
                            + ": use inverted() for one that falls, or step() for a jump");
        }
        return new FormulaCurve(FormulaCurve.call("smoothstep", from, to), Shape.SMOOTHSTEP, to - from, from);
    }

    /**
     * A hump: {@code exp(-((x - center) / width)² / 2)}.
     *
     * @param center the {@code x} that gives 1, from 0 to 1
     * @param width positive; this far from the center, the curve has fallen to 0.61
     */
    static Curve bell(double center, double width) {
        Require.between("a bell's center", center, 0, 1);
        Require.positive("a bell's width", width);
        return new FormulaCurve(FormulaCurve.call("bell", center, width), Shape.BELL, width, center);
    }

    /**
     * Points joined by lines, and level beyond the first and the last.
     *
     * @param xy {@code x0, y0, x1, y1...}: at least two points, with all numbers from 0 to 1 and x rising
     */
    static Curve points(double... xy) {
        return new PiecewiseLinearCurve(xy);
    }

    /** The game's own curve, under a name for explanations. */
    static Curve of(String name, Curve curve) {
        return new RemappedCurve(Require.name("a curve's name", name), Require.notNull("curve", curve), 0, 1);
    }

    /** This curve upside down: {@code 1 - y}. */
    default Curve inverted() {
        return new RemappedCurve(RemappedCurve.nameOf(this) + " inverted", this, 1, 0);
    }

    /**
     * This curve with its results moved onto {@code low} to {@code high}, each from 0 to 1. With a {@code low} above 0 it
     * sways a score but never vetoes.
     */
    default Curve between(double low, double high) {
        Require.between("a curve's low end", low, 0, 1);
        Require.between("a curve's high end", high, 0, 1);
        return new RemappedCurve(
                RemappedCurve.nameOf(this) + FormulaCurve.call(" between", low, high), this, low, high);
    }
}
