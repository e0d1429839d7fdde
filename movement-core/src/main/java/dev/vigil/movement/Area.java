package dev.vigil.movement;

import dev.vigil.agent.internal.util.Require;
import dev.vigil.movement.internal.area.StockArea;

/** A patch of ground for paths to keep out of, in the ground coordinates of {@link dev.vigil.agent.Space}. */
@FunctionalInterface
public interface Area {
    /** How far a point is from this area: 0 or less inside it. Outside it may be too low, but never too high. */
    double distanceTo(double u, double v);

    /**
     * The same for a point at a height, which a navigator with floors asks. Override it for an area that lies on one floor,
     * and answer for any other with at least the navigator's {@link Navigator#floorSpacing}. By default it covers them all.
     */
    default double distanceTo(double u, double v, double height) {
        return distanceTo(u, v);
    }

    /** A disc. */
    static Area circle(double centerU, double centerV, double radius) {
        Require.finite("centerU", centerU);
        Require.finite("centerV", centerV);
        Require.notNegative("radius", radius);
        return new StockArea(centerU, centerV, centerU, centerV, radius);
    }

    /** A rectangle along the axes, from its lowest corner. */
    static Area box(double minU, double minV, double width, double height) {
        double maxU = Require.finite("minU", minU) + Require.notNegative("width", width);
        double maxV = Require.finite("minV", minV) + Require.notNegative("height", height);
        return new StockArea(minU, minV, maxU, maxV, 0);
    }
}
