package dev.vigil.inspector;

import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Flattens what is drawn into {@link Shape}s, and joins lines that go on from one another. */
abstract class Pen implements DebugDraw {
    /** Where shapes go; null while the layer is not wanted. */
    @Nullable
    List<Shape> shapes;

    private final Space space;

    Pen(Space space) {
        this.space = space;
    }

    /** The number of the actor that stands exactly here, or -1. */
    abstract int anchorAt(double x, double y);

    private Shape.Spot spot(Vec point) {
        double x = space.u(point);
        double y = space.v(point);
        return new Shape.Spot(x, y, anchorAt(x, y));
    }

    private Shape begin(List<Shape> all, String kind, int color, Vec first) {
        Shape shape = new Shape(kind, color);
        shape.spots.add(spot(first));
        all.add(shape);
        return shape;
    }

    @Override
    public final void line(Vec from, Vec to, int color) {
        if (shapes == null || !from.isFinite() || !to.isFinite()) {
            return;
        }
        Shape last = shapes.isEmpty() ? null : shapes.get(shapes.size() - 1);
        if (last == null
                || !last.kind.equals("l")
                || last.color != color
                || !last.spots.get(last.spots.size() - 1).equals(spot(from))) {
            last = begin(shapes, "l", color, from);
        }
        last.spots.add(spot(to));
    }

    @Override
    public final void polygon(List<Vec> corners, int color) {
        if (shapes != null && !corners.isEmpty() && corners.stream().allMatch(Vec::isFinite)) {
            Shape polygon = begin(shapes, "p", color, corners.get(0));
            corners.subList(1, corners.size()).forEach(corner -> polygon.spots.add(spot(corner)));
        }
    }

    @Override
    public final void circle(Vec center, double radius, int color) {
        if (shapes != null && center.isFinite() && radius >= 0 && Double.isFinite(radius)) {
            begin(shapes, "c", color, center).radius = radius;
        }
    }

    @Override
    public final void text(Vec at, String text, int color) {
        if (shapes != null && at.isFinite()) {
            begin(shapes, "t", color, at).label = text;
        }
    }
}
