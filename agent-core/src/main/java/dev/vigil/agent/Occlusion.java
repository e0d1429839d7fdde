package dev.vigil.agent;

/**
 * The game's answer to "is something in the way?". It is called during an update, and must change nothing. One that
 * changes, as doors do, can implement {@link Stateful} to be saved.
 */
@FunctionalInterface
public interface Occlusion {
    /** Open ground: nothing is ever in the way. */
    Occlusion NONE = line -> false;

    /** Whether something lies between the two ends of {@code line}. Vigil never asks about a line of zero length. */
    boolean blocks(Sightline line);

    /** Whether it can serve a world with these axes, which is asked when the world is built. By default it can. */
    default boolean fits(Space space) {
        return true;
    }
}
