package dev.vigil.play.view;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Vec;
import org.jspecify.annotations.Nullable;

/** Paints the lines and circles of one of the world's layers, without its labels. */
record Outlines(Canvas canvas, String wanted, double width, double opacity, double fill) implements DebugDraw {
    @Override
    public boolean layer(String name, @Nullable AiActor owner) {
        return name.equals(wanted);
    }

    @Override
    public void line(Vec from, Vec to, int color) {
        canvas.line(from, to, width, Palette.faded(color, opacity));
    }

    @Override
    public void circle(Vec center, double radius, int color) {
        if (fill > 0) {
            canvas.disc(center, radius, Palette.faded(color, fill));
        }
        canvas.ring(center, radius, width, Palette.faded(color, opacity));
    }

    @Override
    public void text(Vec at, String text, int color) {}
}
