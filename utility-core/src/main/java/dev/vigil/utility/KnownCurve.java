package dev.vigil.utility;

/** A curve of Vigil's own. It has a name, and can tell where it peaks. */
interface KnownCurve extends Curve {
    /** Whether it is certain not to turn between these values of x. */
    boolean isMonotone(double low, double high);
}
