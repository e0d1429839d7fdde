package dev.vigil.recast;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import java.util.Objects;

/** Converts between the game's axes and recast4j's, where Y is always up. */
final class Axes {
    private Axes() {}

    static Space require3d(Space space) {
        if (Objects.requireNonNull(space, "space") == Space.XY) {
            throw new IllegalArgumentException("a navmesh needs heights, and space XY has none: use Y_UP or Z_UP");
        }
        return space;
    }

    static Vec toMesh(Space space, Vec point) {
        return new Vec(space.u(point), space.height(point), space.v(point));
    }

    static Vec toGame(Space space, Vec point, Vec out) {
        return space.point(point.x, point.z, point.y, out);
    }

    static float[] floats(Vec point) {
        return new float[] {(float) point.x, (float) point.y, (float) point.z};
    }

    static Vec vertex(float[] vertices, int index) {
        return new Vec(vertices[3 * index], vertices[3 * index + 1], vertices[3 * index + 2]);
    }

    /** The distance along the ground, between points in the mesh's axes. */
    static double across(Vec a, Vec b) {
        return Space.Y_UP.groundDistance(a, b);
    }

    static Vec between(Vec a, Vec b, double share) {
        return new Vec().addScaled(a, 1 - share).addScaled(b, share);
    }
}
