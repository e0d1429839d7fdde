package dev.vigil.perception;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.internal.Require;

/**
 * One part of what an agent sees, for {@link Sight#zones}. It starts at the eye and turns with the facing, and detects
 * at once unless it is given a delay. Sizes are in the game's units, and limits are inclusive. Immutable: each method
 * returns a changed copy.
 */
public final class Zone {
    final Volume volume;
    final Offset offset;
    final boolean onlyKeeps;

    /** No point inside is farther than this from the eye. */
    final double reach;

    // Both are 0 for an immediate zone.
    private final double flatReach;
    private final double nearSeconds;
    private final double farSeconds;

    private Zone(Volume volume, Offset offset, double nearSeconds, double farSeconds, boolean onlyKeeps) {
        this.volume = volume;
        this.offset = offset;
        this.nearSeconds = nearSeconds;
        this.farSeconds = farSeconds;
        this.onlyKeeps = onlyKeeps;
        reach = Require.finite("the reach of a zone", volume.reach() + offset.length());
        flatReach = volume.flatReach() + new Offset(offset.forward(), offset.side(), 0).length();
    }

    private static Zone of(Volume volume) {
        return new Zone(volume, Offset.NONE, 0, 0, false);
    }

    /** A round cone about the facing, whose <b>full</b> angle is above 0 and up to 360. */
    public static Zone cone(double range, double fovDegrees) {
        return of(Volume.Wedge.of(range, fovDegrees));
    }

    /** A sphere about the eye; in 2D, a circle. */
    public static Zone sphere(double radius) {
        return cone(Require.positive("radius", radius), 360);
    }

    /** Everything within {@code radius} of a line that runs {@code length} forward from the eye. */
    public static Zone capsule(double length, double radius) {
        return of(new Volume.Capsule(length, radius));
    }

    /** A box that runs forward from the eye, which is in the middle of its back face. 2D ignores the height. */
    public static Zone box(double length, double width, double height) {
        return of(new Volume.Box(length, width, height));
    }

    /**
     * A shape of the game's own. To save a world that uses it, name it with {@code AiWorld.Builder.constant}.
     *
     * @param reach the shape is cut off at this distance, and not asked about anything farther
     */
    public static Zone custom(double reach, ZoneShape shape) {
        return of(new Volume.Custom(reach, shape));
    }

    /** Moves it away from the eye, in the axes of {@link ZoneShape#contains}. Rays still start at the eye. */
    public Zone offset(double forward, double side, double up) {
        Offset moved = new Offset(
                Require.finite("offset", forward), Require.finite("offset", side), Require.finite("offset", up));
        return new Zone(volume, moved, nearSeconds, farSeconds, onlyKeeps);
    }

    /** Makes a target in it a suspect, who is detected after staying for so many seconds; with 0, at once. */
    public Zone detectAfter(double seconds) {
        return detectAfter(seconds, seconds);
    }

    /** As {@link #detectAfter(double)}, with a time that goes evenly from one at the eye to one at the farthest point. */
    public Zone detectAfter(double nearSeconds, double farSeconds) {
        Require.notNegative("detectAfter", nearSeconds);
        Require.notNegative("detectAfter", farSeconds);
        return requireOneJob(new Zone(volume, offset, nearSeconds, farSeconds, onlyKeeps));
    }

    /** Makes it notice nobody, but keep in sight whoever is seen already: the zones' form of a lose-sight range. */
    public Zone onlyKeeping() {
        return requireOneJob(new Zone(volume, offset, nearSeconds, farSeconds, true));
    }

    private static Zone requireOneJob(Zone zone) {
        if (zone.onlyKeeps && zone.isDelayed()) {
            throw new IllegalArgumentException("a zone cannot have both detectAfter and onlyKeeping: use two zones");
        }
        return zone;
    }

    boolean isDelayed() {
        return nearSeconds > 0 || farSeconds > 0;
    }

    /** How much awareness a second in it is worth; infinite if it detects at once. */
    double rate(double distanceSquared, Space space) {
        double far = space == Space.XY ? flatReach : reach;
        double share = nearSeconds == farSeconds ? 0 : Math.min(1, Math.sqrt(distanceSquared) / far);
        return 1 / Math.abs(nearSeconds + (farSeconds - nearSeconds) * share);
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

    static Zone load(SnapshotReader in) {
        Zone zone =
                new Zone(Volume.load(in), Offset.load(in), 0, 0, false).detectAfter(in.readDouble(), in.readDouble());
        return in.readBoolean() ? zone.onlyKeeping() : zone;
    }
}
