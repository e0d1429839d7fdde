package dev.vigil.utility.internal.curve;

import dev.vigil.utility.Curve;

/** A curve of Vigil's own. It has a name, and can tell where it peaks. */
public interface BuiltInCurve extends Curve {
    /** Whether it is certain not to turn between these values of x. */
    boolean isMonotone(double low, double high);
}
