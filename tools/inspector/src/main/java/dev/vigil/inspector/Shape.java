package dev.vigil.inspector;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A line, a polygon, a circle or a label, on the ground. */
final class Shape {
    /** A point. {@code anchor} is the actor that stands exactly there, or -1. */
    record Spot(double x, double y, int anchor) {}

    final String kind;
    final int color;
    final List<Spot> spots = new ArrayList<>();
    double radius;
    String label = "";

    Shape(String kind, int color) {
        this.kind = kind;
        this.color = color;
    }

    /** @param frame what its coordinates are relative to; null for the world, in which a point may follow an actor */
    List<@Nullable Object> write(@Nullable Stance frame, Texts texts) {
        List<@Nullable Object> items = new ArrayList<>();
        items.add(kind);
        items.add(color & 0xFFFFFFFFL);
        Stance origin = frame == null ? Stance.ORIGIN : frame;
        for (Spot spot : spots) {
            boolean follows = frame == null && spot.anchor >= 0;
            items.add(follows ? null : origin.ahead(spot.x, spot.y));
            items.add(follows ? spot.anchor : origin.aside(spot.x, spot.y));
        }
        if (kind.equals("c")) {
            items.add(Stance.length(radius));
        } else if (kind.equals("t")) {
            items.add(texts.index(label));
        }
        return items;
    }

    /** Whether it would be written as another is, but for rounding. Both frames are null, or neither is. */
    boolean matches(@Nullable Stance frame, Shape other, @Nullable Stance otherFrame) {
        boolean same = kind.equals(other.kind)
                && color == other.color
                && spots.size() == other.spots.size()
                && Stance.length(radius) == Stance.length(other.radius)
                && label.equals(other.label);
        Stance mine = frame == null ? Stance.ORIGIN : frame;
        Stance theirs = otherFrame == null ? Stance.ORIGIN : otherFrame;
        for (int i = 0; same && i < spots.size(); i++) {
            Spot a = spots.get(i);
            Spot b = other.spots.get(i);
            same = (frame == null && (a.anchor >= 0 || b.anchor >= 0))
                    ? a.anchor == b.anchor
                    : Math.abs(mine.ahead(a.x, a.y) - theirs.ahead(b.x, b.y)) <= 1
                            && Math.abs(mine.aside(a.x, a.y) - theirs.aside(b.x, b.y)) <= 1;
        }
        return same;
    }
}
