package dev.vigil.agent;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The three shapes with which systems draw themselves. The game implements it and passes it to {@link AiWorld#draw}.
 * Points are in world units and are reused, so copy any that you keep. Colours are 0xRRGGBBAA.
 */
public interface DebugDraw {
    void line(Vec from, Vec to, int color);

    /** A circle that lies parallel to the ground. */
    void circle(Vec center, double radius, int color);

    void text(Vec at, String text, int color);

    /** An area, which need not be convex. By default its edges are drawn as lines. */
    default void polygon(List<Vec> corners, int color) {
        for (int i = 0; i < corners.size(); i++) {
            line(corners.get(i), corners.get((i + 1) % corners.size()), color);
        }
    }

    /**
     * Names the layer of the shapes that follow, such as {@code paths}, and the actor that they belong to. Each system
     * starts in the layer {@code other}.
     *
     * @return whether they are wanted; if not, a system skips them
     */
    default boolean layer(String name, @Nullable AiActor owner) {
        return true;
    }

    /** As {@link #layer}, for what may last only one update, such as a noise. A recorder takes it in every update. */
    default boolean briefLayer(String name, @Nullable AiActor owner) {
        return layer(name, owner);
    }

    /**
     * As {@link #layer}, for what is large and seldom changes, such as walls.
     *
     * @param revision differs whenever the shapes do, so that they can be kept until then
     */
    default boolean scenery(String name, long revision) {
        return layer(name, null);
    }
}
