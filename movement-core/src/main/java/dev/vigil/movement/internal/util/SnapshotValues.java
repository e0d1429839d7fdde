package dev.vigil.movement.internal.util;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;

/** Values in a snapshot, checked as they are read. */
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

    /** By its number, which is quicker than its name. So the constants of a saved enum must keep their order. */
    @SuppressWarnings("EnumOrdinal")
    public static void writeConstant(SnapshotWriter out, Enum<?> constant) {
        out.writeInt(constant.ordinal());
    }

    /** Reads one of an enum's {@code values()}. Format 1 holds its name. */
    public static <E extends Enum<E>> E constant(SnapshotReader in, E[] constants) {
        if (in.version() < 2) {
            return in.readEnum(constants);
        }
        int number = in.readInt();
        in.require(number >= 0 && number < constants.length, "enum constant");
        return constants[number];
    }
}
