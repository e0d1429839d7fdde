package dev.vigil.agent;

/**
 * The three shapes with which systems draw themselves. The game implements it and passes it to {@link AiWorld#draw}.
 * Points are in world units and are reused, so copy any that you keep. Colours are 0xRRGGBBAA.
 */
public interface DebugDraw {
    void line(Vec from, Vec to, int color);

    /** A circle that lies parallel to the ground. */
    void circle(Vec center, double radius, int color);

    void text(Vec at, String text, int color);
}
