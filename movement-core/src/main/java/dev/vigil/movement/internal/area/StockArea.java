package dev.vigil.movement.internal.area;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.movement.Area;
import dev.vigil.movement.internal.util.SnapshotValues;

/** A disc or a rectangle, which a snapshot can hold whole. Two of the same numbers are still two areas. */
public final class StockArea implements Area {
    // A disc has its center at both corners.
    private final double minU;
    private final double minV;
    private final double maxU;
    private final double maxV;
    private final double radius;

    public StockArea(double minU, double minV, double maxU, double maxV, double radius) {
        this.minU = minU;
        this.minV = minV;
        this.maxU = maxU;
        this.maxV = maxV;
        this.radius = radius;
    }

    @Override
    public double distanceTo(double u, double v) {
        double du = Math.max(0, Math.max(minU - u, u - maxU));
        double dv = Math.max(0, Math.max(minV - v, v - maxV));
        return Math.sqrt(du * du + dv * dv) - radius;
    }

    public double[] numbers() {
        return new double[] {minU, minV, maxU, maxV, radius};
    }

    boolean hasShapeOf(StockArea other) {
        return minU == other.minU
                && minV == other.minV
                && maxU == other.maxU
                && maxV == other.maxV
                && radius == other.radius;
    }

    void save(SnapshotWriter out) {
        for (double number : numbers()) {
            out.writeDouble(number);
        }
    }

    static StockArea load(SnapshotReader in) {
        StockArea area = new StockArea(
                SnapshotValues.number(in, "area"),
                SnapshotValues.number(in, "area"),
                in.readDouble(),
                in.readDouble(),
                SnapshotValues.amount(in, "area"));
        in.require(area.minU <= area.maxU && area.minV <= area.maxV, "area");
        return area;
    }
}
