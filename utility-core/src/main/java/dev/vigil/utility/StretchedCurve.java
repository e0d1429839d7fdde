package dev.vigil.utility;

/** Another curve under a new name, with its results moved onto a range. */
final class StretchedCurve implements KnownCurve {
    private final String name;
    private final Curve inner;
    private final double atZero;
    private final double atOne;

    StretchedCurve(String name, Curve inner, double atZero, double atOne) {
        this.name = name;
        this.inner = inner;
        this.atZero = atZero;
        this.atOne = atOne;
    }

    /** A lambda's own {@code toString} differs from run to run. */
    static String nameOf(Curve curve) {
        return curve instanceof KnownCurve ? curve.toString() : "custom";
    }

    @Override
    public double apply(double x) {
        double y = inner.apply(Arithmetic.clamp(x));
        if (Double.isNaN(y)) {
            // Upside down, a mistake would otherwise score full marks.
            return y;
        }
        double share = Arithmetic.clamp(y);
        return Arithmetic.clamp(atZero * (1 - share) + atOne * share);
    }

    @Override
    public boolean isMonotone(double low, double high) {
        return inner instanceof KnownCurve known && known.isMonotone(low, high);
    }

    @Override
    public String toString() {
        return name;
    }
}
