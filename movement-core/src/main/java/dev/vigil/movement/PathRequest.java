package dev.vigil.movement;

import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.movement.internal.area.DetourSearch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A question for a {@link Navigator}. The asker reuses the object, so a navigator must not keep or change it. */
public final class PathRequest {
    private final Vec from = new Vec();
    private final Vec to = new Vec();
    private final List<Area> areas = new ArrayList<>();
    private double radius;
    private boolean partial;
    private boolean straighten = true;

    // Lent to Navigator's default methods and to open ground, which have nowhere else to keep things.
    private @Nullable NavPath scratchPath;
    private @Nullable PathRequest scratchCopy;
    private @Nullable DetourSearch scratchDetour;

    /** A request for a complete, straightened path, with a radius of 0 and nothing to avoid. */
    public PathRequest() {}

    /** Copies in the start and the goal, and keeps the other settings. */
    public PathRequest between(Vec from, Vec to) {
        this.from.set(from);
        this.to.set(to);
        return this;
    }

    /** Copies every setting of another request. */
    public PathRequest set(PathRequest other) {
        if (other != this) {
            between(other.from, other.to).clearAreas();
            radius = other.radius;
            partial = other.partial;
            straighten = other.straighten;
            for (int i = 0; i < other.areaCount(); i++) {
                areas.add(other.area(i));
            }
        }
        return this;
    }

    /** The start. */
    public Vec from() {
        return from;
    }

    /** The goal. */
    public Vec to() {
        return to;
    }

    /** Sets how far the path keeps from walls and areas: 0 or more, in the game's units. */
    public PathRequest radius(double radius) {
        this.radius = Require.notNegative("radius", radius);
        return this;
    }

    public double radius() {
        return radius;
    }

    /** Sets whether a goal that cannot be reached gives a path that goes as near as it can, rather than none. */
    public PathRequest allowPartial(boolean partial) {
        this.partial = partial;
        return this;
    }

    public boolean allowsPartial() {
        return partial;
    }

    /** Sets whether to cut out needless turns. Without that, a grid's path runs through the centers of cells. */
    public PathRequest straighten(boolean straighten) {
        this.straighten = straighten;
        return this;
    }

    public boolean straightens() {
        return straighten;
    }

    /** Adds an area that the path must not enter. A path that starts inside one leaves it by a short way. */
    public PathRequest avoid(Area area) {
        areas.add(Require.notNull("area", area));
        return this;
    }

    /** Forgets the areas to avoid. */
    public PathRequest clearAreas() {
        areas.clear();
        return this;
    }

    public int areaCount() {
        return areas.size();
    }

    /** An area to avoid, from 0 to {@link #areaCount()} exclusive. */
    public Area area(int index) {
        return areas.get(index);
    }

    NavPath scratchPath() {
        if (scratchPath == null) {
            scratchPath = new NavPath();
        }
        return scratchPath;
    }

    PathRequest scratchCopy() {
        if (scratchCopy == null) {
            scratchCopy = new PathRequest();
        }
        return scratchCopy.set(this);
    }

    DetourSearch scratchDetour() {
        if (scratchDetour == null) {
            scratchDetour = new DetourSearch(this);
        }
        return scratchDetour;
    }
}
