package dev.vigil.perception.internal.sight;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.perception.Concealment;
import dev.vigil.perception.internal.shape.Cone;
import java.util.EnumMap;
import java.util.Map;

/**
 * How hard an eye is to fool.
 *
 * @param decaySeconds how long full awareness takes to drain; 0 resets it
 * @param seesThrough for each kind of concealment that it sees through, the distance up to which it does
 */
public record Acuity(double decaySeconds, boolean heedsVisibility, Map<Concealment, Double> seesThrough) {
    static final Acuity DEFAULT = new Acuity(0, true, Map.of());

    /** In a snapshot, the distance for a kind that it does not see through. */
    private static final double NEVER = -1;

    public Acuity decayingOver(double seconds) {
        return new Acuity(Require.notNegative("decayOver", seconds), heedsVisibility, seesThrough);
    }

    public Acuity ignoringVisibility() {
        return new Acuity(decaySeconds, false, seesThrough);
    }

    public Acuity seeingThrough(Concealment kind, double distance) {
        Map<Concealment, Double> changed = new EnumMap<>(Concealment.class);
        changed.putAll(seesThrough);
        changed.put(
                Require.notNull("kind", kind), Require.between("seeingThrough", distance, 0, Double.POSITIVE_INFINITY));
        return new Acuity(decaySeconds, heedsVisibility, changed);
    }

    /** Whether any of these kinds of concealment, given as bits, works at this distance. */
    boolean isFooled(int kinds, double distanceSquared) {
        for (int rest = kinds; rest != 0; rest &= rest - 1) {
            Double distance = seesThrough.get(Appearance.KINDS.get(Integer.numberOfTrailingZeros(rest)));
            if (distance == null || distanceSquared > Cone.inclusiveSquare(distance)) {
                return true;
            }
        }
        return false;
    }

    void save(SnapshotWriter out) {
        out.writeDouble(decaySeconds);
        out.writeBoolean(heedsVisibility);
        for (Concealment kind : Appearance.KINDS) {
            out.writeDouble(seesThrough.getOrDefault(kind, NEVER));
        }
    }

    static Acuity load(SnapshotReader in) {
        Acuity read = DEFAULT.decayingOver(in.readDouble());
        read = in.readBoolean() ? read : read.ignoringVisibility();
        for (Concealment kind : Appearance.KINDS) {
            double distance = in.readDouble();
            read = distance == NEVER ? read : read.seeingThrough(kind, distance);
        }
        return read;
    }
}
