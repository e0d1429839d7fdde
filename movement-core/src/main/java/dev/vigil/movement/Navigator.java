package dev.vigil.movement;

import dev.vigil.agent.AiRandom;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;

/**
 * Knows the walkable ground. To plug in a pathfinder, implement {@link #space} and {@link #findPath}; the other methods
 * default to what follows from those two, or to open ground.
 *
 * <p>It is called during an update, on the world's thread. For a world to be deterministic, each answer must depend
 * only on the present ground and the arguments. Distances are in the game's units. An {@code out} vector may be the
 * same object as another {@code Vec} argument.
 */
public interface Navigator extends SavedWithWorld {
    /** Endless flat ground, where a path is a straight line unless it has to go round areas. */
    static Navigator open(Space space) {
        return new OpenGround(Require.notNull("space", space));
    }

    /** The axes that form the ground. */
    Space space();

    /**
     * Plans a path. Start with {@link NavPath#clear}, which stands for "no path"; if there is one, add its waypoints,
     * beginning with the start, and {@link NavPath#finish} it.
     */
    void findPath(PathRequest request, NavPath path);

    /** Whether {@link #findPath} would give a complete path. The default runs it. */
    default boolean isReachable(PathRequest request) {
        NavPath path = request.scratchPath().clear();
        findPath(request, path);
        return path.isComplete();
    }

    /**
     * Sets {@code out} to the nearest place where a body of this radius can stand, reachable or not.
     *
     * @return false, leaving {@code out} alone, if there is none
     */
    default boolean nearestWalkable(Vec point, double radius, Vec out) {
        out.set(point);
        return true;
    }

    /**
     * Sets {@code out} to a random walkable point that is within {@code range} of the request's goal and reachable from
     * its start. The default gives up after 32 tries.
     *
     * @return false, leaving {@code out} alone, if none was found
     */
    default boolean randomPoint(PathRequest request, double range, AiRandom random, Vec out) {
        Require.notNegative("range", range);
        Space space = space();
        Vec center = request.to();
        PathRequest probe = request.scratchCopy();
        Vec point = probe.to();
        for (int tries = 0; tries < 32; tries++) {
            double u = space.u(center) + random.between(-range, range);
            double v = space.v(center) + random.between(-range, range);
            if (nearestWalkable(space.point(u, v, space.height(center), point), request.radius(), point)
                    && space.groundDistance(point, center) <= range
                    && isReachable(probe)) {
                out.set(point);
                return true;
            }
        }
        return false;
    }

    /**
     * Moves a body along the ground toward {@code to}, stopping or sliding at walls however long the step is, and sets
     * {@code out} to where it ends.
     *
     * @return whether it got there with nothing in the way
     */
    default boolean moveAlong(Vec from, Vec to, double radius, Vec out) {
        out.set(to);
        return true;
    }

    /**
     * The least height between a floor and one above it: above 0, and always the same. A body that is this far above or
     * below its path, as after a fall, plans again, and bodies this far apart do not give way to each other. The default
     * is infinite, for ground with one floor.
     */
    default double floorSpacing() {
        return Double.POSITIVE_INFINITY;
    }

    /**
     * A number that changes whenever the walkable ground does. Compare it only with earlier values from this object: it
     * is not part of a snapshot.
     */
    default long version() {
        return 0;
    }

    /**
     * Whether the snapshot that it last put in place was made on other ground, such as a level that was patched since. The
     * saved paths are then checked as after a change of {@link #version}. The default says no.
     */
    default boolean wasRestoredOntoOtherGround() {
        return false;
    }

    /**
     * Whether the rest of a path, from the leg that ends at waypoint {@code next}, can still be walked. It is asked
     * after {@link #version} has changed. The default says no, so that every path is planned again.
     */
    default boolean isStillWalkable(NavPath path, int next, double radius) {
        return false;
    }

    /** Draws the level as {@linkplain DebugDraw#scenery scenery}, when the world is drawn. By default it draws nothing. */
    default void draw(DebugDraw draw) {}
}
