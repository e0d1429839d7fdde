package dev.vigil.perception;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import java.util.Arrays;

/** Where a {@link Sight} sees: one plain cone, or the zones that the game chose. Each is kept in both forms. */
final class Field {
    /** The plain cone; or one that holds every zone that notices, with a lose range that holds the others too. */
    final Cone cone;

    final Zone[] zones;
    final boolean isPlain;

    private Field(Cone cone, Zone[] zones, boolean isPlain) {
        this.cone = cone;
        this.zones = zones;
        this.isPlain = isPlain;
    }

    static Field plain(double range, double loseRange, double degrees) {
        Zone near = Zone.cone(range, degrees);
        Zone[] zones = loseRange == range
                ? new Zone[] {near}
                : new Zone[] {near, Zone.cone(loseRange, degrees).onlyKeeping()};
        return new Field(new Cone(range, loseRange, degrees), zones, true);
    }

    static Field of(Zone[] zones) {
        double range = 0;
        double loseRange = 0;
        double degrees = 0;
        for (Zone zone : zones) {
            loseRange = Math.max(loseRange, zone.reach);
            if (!zone.onlyKeeps) {
                range = Math.max(range, zone.reach);
                degrees = Math.max(degrees, zone.degrees());
            }
        }
        if (range == 0) {
            throw new IllegalArgumentException(
                    "zones must include one that is not onlyKeeping, or nobody is ever seen");
        }
        return new Field(new Cone(range, loseRange, degrees), zones, false);
    }

    void save(SnapshotWriter out) {
        out.writeBoolean(isPlain);
        if (isPlain) {
            out.writeDouble(cone.range);
            out.writeDouble(cone.loseRange);
            out.writeDouble(cone.degrees);
            return;
        }
        out.writeInt(zones.length);
        for (Zone zone : zones) {
            zone.save(out);
        }
    }

    static Field load(SnapshotReader in) {
        if (in.readBoolean()) {
            return Sight.range(in.readDouble()).loseRange(in.readDouble()).fovDegrees(in.readDouble()).field;
        }
        Zone[] zones = new Zone[in.readCount()];
        Arrays.setAll(zones, unused -> Zone.load(in));
        return of(zones);
    }
}
