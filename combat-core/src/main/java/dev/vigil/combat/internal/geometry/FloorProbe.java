package dev.vigil.combat.internal.geometry;

import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Navigator;
import org.jspecify.annotations.Nullable;

/** Tells another floor from a slope. It asks a navigator that has floors, or else looks for a ceiling in the level. */
public final class FloorProbe {
    /** For a level that does not say. It is in metres, as a fighter's default body is. */
    private static final double HEADROOM = 1.5;

    /** The least height from one floor to the next. */
    public final double spacing;

    private final Space space;
    private final @Nullable Navigator ground;
    private final Occlusion level;
    private final Sightline line = new Sightline();
    private final Vec one = new Vec();
    private final Vec other = new Vec();
    private final Vec aim = new Vec();

    public FloorProbe(Space space, @Nullable Navigator navigator, Occlusion level) {
        this.space = space;
        double stated = navigator == null ? Double.POSITIVE_INFINITY : navigator.floorSpacing();
        ground = Double.isFinite(stated) ? navigator : null;
        spacing = ground == null ? HEADROOM : stated;
        // A grid says that it has one floor, and its smoke is no ceiling.
        this.level = level instanceof Navigator own && !Double.isFinite(own.floorSpacing()) ? Occlusion.NONE : level;
    }

    /** Whether a point is on another floor than that of a place nearby. */
    public boolean separate(Vec place, Vec point) {
        double rise = Math.abs(space.height(point) - space.height(place));
        if (ground == null) {
            return rise >= spacing && isUnderCeiling(space.height(point) < space.height(place) ? point : place, rise);
        }
        if (rise < spacing / 2 || !ground.nearestWalkable(place, 0, one)) {
            return false;
        }
        // Each walks toward the other on its own floor, so that a tree between them on a slope changes little.
        walk(ground, one, point);
        walk(ground, other.set(point), one);
        return Math.abs(space.height(one) - space.height(other)) >= spacing;
    }

    private void walk(Navigator navigator, Vec walker, Vec toward) {
        space.point(space.u(toward), space.v(toward), space.height(walker), aim);
        navigator.moveAlong(walker, aim, 0, walker);
    }

    /** The ray starts well off the lower ground, and ends just above the higher. */
    private boolean isUnderCeiling(Vec low, double rise) {
        space.point(space.u(low), space.v(low), space.height(low) + rise / 2, one);
        space.point(space.u(low), space.v(low), space.height(low) + rise * 9 / 8, other);
        return level.blocks(line.set(one, other));
    }
}
