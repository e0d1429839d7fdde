package dev.vigil.utility.internal.curve;

import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;

/** Points joined by lines. */
public final class PiecewiseLinearCurve implements BuiltInCurve {
    private final double[] xy;

    public PiecewiseLinearCurve(double[] given) {
        xy = given.clone();
        if (xy.length < 4 || xy.length % 2 != 0) {
            throw new IllegalArgumentException(
                    "a curve needs an x and a y for each of at least two points, but has " + xy.length + " numbers");
        }
        for (int i = 0; i < xy.length; i += 2) {
            String point = " of a curve's point " + (i / 2 + 1);
            Require.between("the x" + point, xy[i], 0, 1);
            Require.between("the y" + point, xy[i + 1], 0, 1);
            if (i > 0 && xy[i] <= xy[i - 2]) {
                throw new IllegalArgumentException("the x" + point + " must be above the " + Text.exact(xy[i - 2])
                        + " before it, but is " + Text.exact(xy[i]));
            }
        }
    }

    @Override
    public double apply(double x) {
        if (!(x > xy[0])) {
            return xy[1];
        }
        for (int i = 2; i < xy.length; i += 2) {
            if (x < xy[i]) {
                double share = (x - xy[i - 2]) / (xy[i] - xy[i - 2]);
                return PortableMath.clamp(xy[i - 1] + share * (xy[i + 1] - xy[i - 1]));
            }
        }
        return xy[xy.length - 1];
    }

    @Override
    public boolean isMonotone(double low, double high) {
        for (int i = 0; i < xy.length; i += 2) {
            if (xy[i] > low && xy[i] < high) {
                return false;
            }
        }
        return true;
    }

    @Override
    public String toString() {
        return FormulaCurve.call("points", xy);
    }
}
