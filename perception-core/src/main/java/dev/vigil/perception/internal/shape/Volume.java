package dev.vigil.perception.internal.shape;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.perception.ZoneShape;

/** The geometry of a zone, in the eye's own axes. Every limit is inclusive. */
public sealed interface Volume extends ZoneShape {
    /** No point inside is farther than this from the origin. */
    double reach();

    /** The same in 2D, which ignores heights. */
    default double flatReach() {
        return reach();
    }

    /** Draws its section through the forward axis. */
    void outline(ZonePainter pen);

    void save(SnapshotWriter out);

    static Volume load(SnapshotReader in) {
        return switch (in.readString()) {
            case "cone" -> Wedge.of(in.readDouble(), in.readDouble());
            case "capsule" -> new Capsule(in.readDouble(), in.readDouble());
            case "box" -> new Box(in.readDouble(), in.readDouble(), in.readDouble());
            case "custom" -> new Custom(in.readDouble(), loadShape(in));
            default -> throw new IllegalArgumentException("unknown shape of a zone");
        };
    }

    private static ZoneShape loadShape(SnapshotReader in) {
        ZoneShape shape = in.readObject(ZoneShape.class);
        in.require(shape != null, "shape of a zone");
        return Require.notNull("shape", shape);
    }

    /** A cone; a sphere is one of 360 degrees. */
    record Wedge(Cone cone) implements Volume {
        public static Wedge of(double range, double degrees) {
            return new Wedge(new Cone(Require.positive("range", range), range, Cone.requireAngle(degrees)));
        }

        @Override
        public boolean contains(double forward, double side, double up) {
            double squared = forward * forward + side * side + up * up;
            return squared <= cone.rangeSquared && cone.margin(forward, squared) >= 0;
        }

        @Override
        public double reach() {
            return cone.range;
        }

        @Override
        public void outline(ZonePainter pen) {
            pen.sector(cone.range, cone.degrees);
        }

        @Override
        public void save(SnapshotWriter out) {
            out.writeString("cone");
            out.writeDouble(cone.range);
            out.writeDouble(cone.degrees);
        }
    }

    record Capsule(double length, double radius) implements Volume {
        public Capsule {
            Require.notNegative("length", length);
            Require.positive("radius", radius);
        }

        @Override
        public boolean contains(double forward, double side, double up) {
            double beyond = forward < 0 ? forward : Math.max(0, forward - length);
            return beyond * beyond + side * side + up * up <= Cone.inclusiveSquare(radius);
        }

        @Override
        public double reach() {
            return length + radius;
        }

        @Override
        public void outline(ZonePainter pen) {
            pen.arc(length, radius, -90, 90);
            pen.line(length, radius, 0, radius);
            pen.arc(0, radius, 90, 270);
            pen.line(0, -radius, length, -radius);
        }

        @Override
        public void save(SnapshotWriter out) {
            out.writeString("capsule");
            out.writeDouble(length);
            out.writeDouble(radius);
        }
    }

    record Box(double length, double width, double height) implements Volume {
        public Box {
            Require.positive("length", length);
            Require.positive("width", width);
            Require.positive("height", height);
        }

        @Override
        public boolean contains(double forward, double side, double up) {
            return spans(length, forward - length / 2) && spans(width, side) && spans(height, up);
        }

        private static boolean spans(double size, double fromMiddle) {
            return fromMiddle * fromMiddle <= Cone.inclusiveSquare(size / 2);
        }

        @Override
        public double reach() {
            return Math.sqrt(length * length + (width * width + height * height) / 4);
        }

        @Override
        public double flatReach() {
            return Math.sqrt(length * length + width * width / 4);
        }

        @Override
        public void outline(ZonePainter pen) {
            double half = (pen.isUpright() ? height : width) / 2;
            pen.line(0, -half, length, -half);
            pen.line(length, -half, length, half);
            pen.line(length, half, 0, half);
            pen.line(0, half, 0, -half);
        }

        @Override
        public void save(SnapshotWriter out) {
            out.writeString("box");
            out.writeDouble(length);
            out.writeDouble(width);
            out.writeDouble(height);
        }
    }

    record Custom(double reach, ZoneShape shape) implements Volume {
        public Custom {
            Require.positive("reach", reach);
            Require.notNull("shape", shape);
        }

        @Override
        public boolean contains(double forward, double side, double up) {
            return forward * forward + side * side + up * up <= Cone.inclusiveSquare(reach)
                    && shape.contains(forward, side, up);
        }

        @Override
        public void outline(ZonePainter pen) {
            pen.trace(this, reach);
        }

        @Override
        public void save(SnapshotWriter out) {
            out.writeString("custom");
            out.writeDouble(reach);
            out.writeObject(shape, "the shape of a custom zone");
        }
    }
}
