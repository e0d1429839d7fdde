package dev.vigil.perception;

import dev.vigil.agent.internal.util.Require;
import dev.vigil.perception.internal.shape.Offset;
import dev.vigil.perception.internal.shape.Volume;
import dev.vigil.perception.internal.shape.ZoneSettings;

/**
 * One part of what an agent sees, for {@link Sight#zones}. It starts at the eye and turns with the facing, and detects
 * at once unless it is given a delay. Sizes are in the game's units, and limits are inclusive. Immutable: each method
 * returns a changed copy.
 */
public final class Zone {
    final ZoneSettings settings;

    private Zone(ZoneSettings settings) {
        this.settings = settings;
    }

    private static Zone of(Volume volume) {
        return new Zone(ZoneSettings.immediate(volume));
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
        return new Zone(settings.at(moved));
    }

    /** Makes a target in it a suspect, who is detected after staying for so many seconds; with 0, at once. */
    public Zone detectAfter(double seconds) {
        return detectAfter(seconds, seconds);
    }

    /** As {@link #detectAfter(double)}, with a time that goes evenly from one at the eye to one at the farthest point. */
    public Zone detectAfter(double nearSeconds, double farSeconds) {
        return new Zone(settings.delayed(nearSeconds, farSeconds));
    }

    /** Makes it notice nobody, but keep in sight whoever is seen already: the zones' form of a lose-sight range. */
    public Zone onlyKeeping() {
        return new Zone(settings.onlyKeeping());
    }
}
