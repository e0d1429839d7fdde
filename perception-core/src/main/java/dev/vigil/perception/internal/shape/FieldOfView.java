package dev.vigil.perception.internal.shape;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * Where an eye sees: one plain cone, or the zones that the game chose. Each is kept in both forms.
 *
 * @param cone the plain cone; or one that holds every zone that notices, with a lose range that holds the others too
 */
public record FieldOfView(Cone cone, List<ZoneSettings> zones, boolean isPlain) {
    public static FieldOfView plain(double range, double loseRange, double degrees) {
        ZoneSettings near = ZoneSettings.immediate(Volume.Wedge.of(range, degrees));
        if (Require.finite("loseRange", loseRange) < range) {
            throw new IllegalArgumentException(
                    "loseRange must be at least the range of " + Text.exact(range) + ", but is " + loseRange);
        }
        ZoneSettings far =
                ZoneSettings.immediate(Volume.Wedge.of(loseRange, degrees)).onlyKeeping();
        return new FieldOfView(
                new Cone(range, loseRange, degrees), loseRange == range ? List.of(near) : List.of(near, far), true);
    }

    public static FieldOfView of(List<ZoneSettings> zones) {
        double range = 0;
        double loseRange = 0;
        double degrees = 0;
        for (ZoneSettings zone : zones) {
            loseRange = Math.max(loseRange, zone.reach());
            if (!zone.onlyKeeps()) {
                range = Math.max(range, zone.reach());
                degrees = Math.max(degrees, zone.degrees());
            }
        }
        if (range == 0) {
            throw new IllegalArgumentException(
                    "zones must include one that is not onlyKeeping, or nobody is ever seen");
        }
        return new FieldOfView(new Cone(range, loseRange, degrees), zones, false);
    }

    public void save(SnapshotWriter out) {
        out.writeBoolean(isPlain);
        if (isPlain) {
            out.writeDouble(cone.range);
            out.writeDouble(cone.loseRange);
            out.writeDouble(cone.degrees);
            return;
        }
        out.writeInt(zones.size());
        zones.forEach(zone -> zone.save(out));
    }

    public static FieldOfView load(SnapshotReader in) {
        if (in.readBoolean()) {
            return plain(in.readDouble(), in.readDouble(), in.readDouble());
        }
        List<ZoneSettings> zones = new ArrayList<>();
        for (int count = in.readCount(); count > 0; count--) {
            zones.add(ZoneSettings.load(in));
        }
        return of(zones);
    }
}
