package dev.vigil.perception;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.internal.Require;

/** How hard a {@link Sight} is to fool. */
final class Acuity {
    private static final double NEVER = -1;

    static final Acuity DEFAULT = new Acuity(0, true, new double[] {NEVER, NEVER, NEVER});

    /** How long full awareness takes to drain; 0 resets it. */
    final double decaySeconds;

    final boolean heedsVisibility;

    /** For each kind of concealment, the distance up to which it fails. */
    private final double[] seesThrough;

    private Acuity(double decaySeconds, boolean heedsVisibility, double[] seesThrough) {
        this.decaySeconds = decaySeconds;
        this.heedsVisibility = heedsVisibility;
        this.seesThrough = seesThrough;
    }

    Acuity decayingOver(double seconds) {
        return new Acuity(Require.notNegative("decayOver", seconds), heedsVisibility, seesThrough);
    }

    Acuity ignoringVisibility() {
        return new Acuity(decaySeconds, false, seesThrough);
    }

    Acuity seeingThrough(Concealment kind, double distance) {
        double[] changed = seesThrough.clone();
        changed[Require.notNull("kind", kind).index] =
                Require.between("seeingThrough", distance, 0, Double.POSITIVE_INFINITY);
        return new Acuity(decaySeconds, heedsVisibility, changed);
    }

    /** Whether any of these kinds of concealment, given as bits, works at this distance. */
    boolean isFooled(int kinds, double distanceSquared) {
        for (int i = 0; kinds >> i != 0; i++) {
            if ((kinds >> i & 1) != 0
                    && (seesThrough[i] == NEVER || distanceSquared > Cone.inclusiveSquare(seesThrough[i]))) {
                return true;
            }
        }
        return false;
    }

    void save(SnapshotWriter out) {
        out.writeDouble(decaySeconds);
        out.writeBoolean(heedsVisibility);
        for (double distance : seesThrough) {
            out.writeDouble(distance);
        }
    }

    static Acuity load(SnapshotReader in) {
        Acuity read = DEFAULT.decayingOver(in.readDouble());
        read = in.readBoolean() ? read : read.ignoringVisibility();
        for (Concealment kind : Concealment.values()) {
            double distance = in.readDouble();
            read = distance == NEVER ? read : read.seeingThrough(kind, distance);
        }
        return read;
    }
}
