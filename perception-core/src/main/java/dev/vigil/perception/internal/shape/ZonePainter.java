package dev.vigil.perception.internal.shape;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.perception.ZoneShape;
import java.util.ArrayList;
import java.util.List;

/** Draws the zones of one observer as flat sections, given as a distance forward and a distance across. */
public final class ZonePainter {
    private static final double DEGREES_PER_SEGMENT = 10;
    private static final int TRACE_CELLS = 64;

    private final DebugDraw draw;
    private final Space space;
    private final Vec eye = new Vec();
    private final ZoneAxes axes = new ZoneAxes();
    private final Vec origin = new Vec();
    private final Vec from = new Vec();
    private final Vec to = new Vec();
    private boolean upright;
    private int color;

    public ZonePainter(AiActor actor, Offset eyeOffset, DebugDraw draw) {
        this.draw = draw;
        space = actor.world().space();
        Vec facing = toGround(actor.facing(new Vec()));
        axes.turnTo(facing);
        eyeOffset.shift(toGround(actor.position(eye)), facing);
        eye.z += eyeOffset.height();
    }

    private Vec toGround(Vec vec) {
        return vec.set(space.u(vec), space.v(vec), space.height(vec));
    }

    /** Draws the level section, and in 3D the upright one too. */
    public void zone(ZoneSettings zone, int zoneColor) {
        color = zoneColor;
        origin.set(eye)
                .addScaled(axes.forward, zone.offset().forward())
                .addScaled(axes.side, zone.offset().side())
                .addScaled(axes.up, zone.offset().height());
        upright = false;
        zone.volume().outline(this);
        if (space != Space.XY) {
            upright = true;
            zone.volume().outline(this);
        }
    }

    boolean isUpright() {
        return upright;
    }

    void line(double forward, double across, double toForward, double toAcross) {
        draw.line(place(forward, across, from), place(toForward, toAcross, to), color);
    }

    private Vec place(double forward, double across, Vec out) {
        out.set(origin).addScaled(axes.forward, forward).addScaled(upright ? axes.up : axes.side, across);
        return space.point(out.x, out.y, out.z, out);
    }

    /** An arc about a point on the forward axis. */
    void arc(double forward, double radius, double fromDegrees, double toDegrees) {
        int segments = (int) Math.ceil((toDegrees - fromDegrees) / DEGREES_PER_SEGMENT);
        double step = (toDegrees - fromDegrees) / segments;
        for (int i = 0; i < segments; i++) {
            double start = fromDegrees + i * step;
            line(
                    forward + radius * cos(start),
                    radius * sin(start),
                    forward + radius * cos(start + step),
                    radius * sin(start + step));
        }
    }

    void sector(double radius, double degrees) {
        int segments = (int) Math.ceil(degrees / DEGREES_PER_SEGMENT);
        List<Vec> corners = new ArrayList<>();
        for (int i = 0; i < segments || (i == segments && degrees < 360); i++) {
            double angle = degrees * i / segments - degrees / 2;
            corners.add(place(radius * cos(angle), radius * sin(angle), new Vec()));
        }
        if (degrees < 360) {
            corners.add(place(0, 0, new Vec()));
        }
        draw.polygon(corners, color);
    }

    /** Outlines any shape by probing a grid, and drawing the edges between the cells inside and those outside. */
    void trace(ZoneShape shape, double reach) {
        double cell = 2 * reach / TRACE_CELLS;
        double half = cell / 2;
        for (int row = -1; row < TRACE_CELLS; row++) {
            for (int column = -1; column < TRACE_CELLS; column++) {
                double forward = row * cell + half - reach;
                double across = column * cell + half - reach;
                boolean inside = holds(shape, forward, across);
                if (inside != holds(shape, forward + cell, across)) {
                    line(forward + half, across - half, forward + half, across + half);
                }
                if (inside != holds(shape, forward, across + cell)) {
                    line(forward - half, across + half, forward + half, across + half);
                }
            }
        }
    }

    private boolean holds(ZoneShape shape, double forward, double across) {
        return upright ? shape.contains(forward, 0, across) : shape.contains(forward, across, 0);
    }

    private static double cos(double degrees) {
        return StrictMath.cos(degrees / 180 * Math.PI);
    }

    private static double sin(double degrees) {
        return StrictMath.sin(degrees / 180 * Math.PI);
    }
}
