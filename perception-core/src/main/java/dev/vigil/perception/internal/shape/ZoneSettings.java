package dev.vigil.perception.internal.shape;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.internal.util.Require;

/**
 * The inside of a {@code Zone}.
 *
 * @param nearSeconds how long detection takes at the eye; with {@code farSeconds}, 0 for an immediate zone
 */
public record ZoneSettings(Volume volume, Offset offset, double nearSeconds, double farSeconds, boolean onlyKeeps) {
    public ZoneSettings {
        Require.notNegative("detectAfter", nearSeconds);
        Require.notNegative("detectAfter", farSeconds);
        Require.finite("the reach of a zone", volume.reach() + offset.length());
        if (onlyKeeps && (nearSeconds > 0 || farSeconds > 0)) {
            throw new IllegalArgumentException("a zone cannot have both detectAfter and onlyKeeping: use two zones");
        }
    }

    public static ZoneSettings immediate(Volume volume) {
        return new ZoneSettings(volume, Offset.NONE, 0, 0, false);
    }

    public ZoneSettings at(Offset moved) {
        return new ZoneSettings(volume, moved, nearSeconds, farSeconds, onlyKeeps);
    }

    public ZoneSettings delayed(double near, double far) {
        return new ZoneSettings(volume, offset, near, far, onlyKeeps);
    }

    public ZoneSettings onlyKeeping() {
        return new ZoneSettings(volume, offset, nearSeconds, farSeconds, true);
    }

    /** No point inside is farther than this from the eye. */
    double reach() {
        return volume.reach() + offset.length();
    }

    public boolean isDelayed() {
        return nearSeconds > 0 || farSeconds > 0;
    }

    /** How much awareness a second in it is worth; infinite if it detects at once. */
    public double rate(double distanceSquared, Space space) {
        if (nearSeconds == farSeconds) {
            return 1 / Math.abs(nearSeconds);
        }
        double far = space == Space.XY ? volume.flatReach() + offset.flatLength() : reach();
        return 1 / Math.abs(nearSeconds + (farSeconds - nearSeconds) * Math.min(1, Math.sqrt(distanceSquared) / far));
    }

    /** The full angle about the facing that holds all of it. */
    double degrees() {
        return volume instanceof Volume.Wedge wedge && offset.length() == 0 ? wedge.cone().degrees : 360;
    }

    void save(SnapshotWriter out) {
        volume.save(out);
        offset.save(out);
        out.writeDouble(nearSeconds);
        out.writeDouble(farSeconds);
        out.writeBoolean(onlyKeeps);
    }

    static ZoneSettings load(SnapshotReader in) {
        return new ZoneSettings(Volume.load(in), Offset.load(in), in.readDouble(), in.readDouble(), in.readBoolean());
    }
}
