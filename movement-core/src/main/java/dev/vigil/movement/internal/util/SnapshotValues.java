package dev.vigil.movement.internal.util;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.Vec;

/** Reads checked values from a snapshot. */
public final class SnapshotValues {
    private SnapshotValues() {}

    /** Finite, and not negative. */
    public static double amount(SnapshotReader in, String what) {
        double value = in.readDouble();
        in.require(value >= 0 && Double.isFinite(value), what);
        return value;
    }

    public static Vec point(SnapshotReader in, Vec out) {
        in.require(in.readVec(out).isFinite(), "point");
        return out;
    }

    /** Finite. */
    public static double number(SnapshotReader in, String what) {
        double value = in.readDouble();
        in.require(Double.isFinite(value), what);
        return value;
    }
}
