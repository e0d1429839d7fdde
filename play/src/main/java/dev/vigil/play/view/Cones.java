package dev.vigil.play.view;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Vec;
import dev.vigil.examples.stealth.Game;
import dev.vigil.movement.GridNavigator;
import dev.vigil.perception.Memory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Paints the view zones that perception draws as light, which stops at walls. So they follow a file's edits. */
final class Cones implements DebugDraw {
    private static final int LIGHT = 0xFFDB7AFF;
    private static final int HARMLESS = 0xC9B6E440;
    private static final double RAY_SPACING = 0.15;
    private static final int MOST_RAYS_AN_EDGE = 12;
    private static final int HALVINGS = 9;

    private final Canvas canvas;
    private final GridNavigator grid;
    private final Vec eye = new Vec();
    private int tint;

    Cones(Canvas canvas, GridNavigator grid) {
        this.canvas = canvas;
        this.grid = grid;
    }

    @Override
    public boolean layer(String name, @Nullable AiActor owner) {
        Agent<?> agent = owner == null ? null : owner.agent();
        if (agent == null || !name.equals("view zones")) {
            return false;
        }
        agent.actor().position(eye);
        tint = Memory.of(agent).awareness() >= 1 ? Palette.DANGER : LIGHT;
        if (agent.actor().faction().equals(Game.CIVILIANS)) {
            tint = HARMLESS;
        }
        return true;
    }

    /** Perception draws faintly those zones that notice nobody. They are left out. */
    @Override
    public void polygon(List<Vec> corners, int color) {
        if ((color & 0xFF) < 0xFF) {
            return;
        }
        // It draws the zones that detect at once in yellow, and the others in green.
        boolean atOnce = color >>> 24 > (color >>> 16 & 0xFF);
        int light = Palette.faded(tint, atOnce ? 0.24 : 0.12);
        List<Vec> edge = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            Vec from = corners.get(i);
            Vec to = corners.get((i + 1) % corners.size());
            int rays = (int) Math.min(MOST_RAYS_AN_EDGE, Math.ceil(from.distanceTo(to) / RAY_SPACING));
            for (int ray = 0; ray < rays; ray++) {
                edge.add(lastInSight(between(from, to, (double) ray / rays)));
            }
        }
        for (int i = 0; i < edge.size(); i++) {
            canvas.triangle(eye, edge.get(i), edge.get((i + 1) % edge.size()), light);
        }
    }

    private Vec lastInSight(Vec point) {
        if (grid.hasLineOfSight(eye, point)) {
            return point;
        }
        double seen = 0;
        double hidden = 1;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (seen + hidden) / 2;
            if (grid.hasLineOfSight(eye, between(eye, point, middle))) {
                seen = middle;
            } else {
                hidden = middle;
            }
        }
        return between(eye, point, hidden);
    }

    static Vec between(Vec from, Vec to, double fraction) {
        return new Vec().addScaled(from, 1 - fraction).addScaled(to, fraction);
    }

    /** The edges of zones that are not cones. */
    @Override
    public void line(Vec from, Vec to, int color) {
        canvas.line(from, to, 0.04, Palette.faded(color, 0.5));
    }

    /** The reach of the dog's nose. */
    @Override
    public void circle(Vec center, double radius, int color) {
        canvas.disc(center, radius, Palette.faded(color, 0.25));
        canvas.ring(center, radius, 0.04, color);
    }

    @Override
    public void text(Vec at, String text, int color) {}
}
