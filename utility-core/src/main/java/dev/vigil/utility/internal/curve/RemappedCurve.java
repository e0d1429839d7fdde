package dev.vigil.utility.internal.curve;

import dev.vigil.utility.Curve;

/** Another curve under a new name, with its results moved onto a range. */
public final class RemappedCurve implements BuiltInCurve {
    private final String name;
    private final Curve inner;
    private final double atZero;
    private final double atOne;

    public RemappedCurve(String name, Curve inner, double atZero, double atOne) {
        this.name = name;
        this.inner = inner;
        this.atZero = atZero;
        this.atOne = atOne;
    }

    /** A lambda's own {@code toString} differs from run to run. */
    public static String nameOf(Curve curve) {
        return curve instanceof BuiltInCurve ? curve.toString() : "custom";
    }

    @Override
    public double apply(double x) {
        double y = inner.apply(PortableMath.clamp(x));
        if (Double.isNaN(y)) {
            // Upside down, a mistake would otherwise score full marks.
            return y;
        }
        double share = PortableMath.clamp(y);
        return PortableMath.clamp(atZero * (1 - share) + atOne * share);
    }

    @Override
    public boolean isMonotone(double low, double high) {
        return inner instanceof BuiltInCurve known && known.isMonotone(low, high);
    }

    @Override
    public String toString() {
        return name;
    }
}
