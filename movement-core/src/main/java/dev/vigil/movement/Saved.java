package dev.vigil.movement;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.Vec;

/** Reads checked values from a snapshot. */
final class Saved {
    private Saved() {}

    /** Finite, and not negative. */
    static double amount(SnapshotReader in, String what) {
        double value = in.readDouble();
        in.require(value >= 0 && Double.isFinite(value), what);
        return value;
    }

    static Vec point(SnapshotReader in, Vec out) {
        in.require(in.readVec(out).isFinite(), "point");
        return out;
    }

    /** Finite. */
    static double number(SnapshotReader in, String what) {
        double value = in.readDouble();
        in.require(Double.isFinite(value), what);
        return value;
    }
}
