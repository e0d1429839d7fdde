package dev.vigil.perception;

/** A shape of the game's own, for {@link Zone#custom}. */
@FunctionalInterface
public interface ZoneShape {
    /**
     * Whether a point is inside. It is called during an update, and must change nothing.
     *
     * @param forward how far it lies ahead of the eye, along the facing
     * @param side as in {@link Sight#eyeOffset}
     * @param up at a right angle to both; always 0 in 2D
     */
    boolean contains(double forward, double side, double up);
}
