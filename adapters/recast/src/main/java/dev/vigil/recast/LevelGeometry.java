package dev.vigil.recast;

import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.recast.TriangleTree.Triangle;
import java.util.ArrayList;
import java.util.List;

/**
 * A level's fixed triangles. They block sight from both sides, and {@link NavMeshBaker} makes a navmesh of them. It is
 * immutable, so worlds and threads can share it.
 */
public final class LevelGeometry implements Occlusion {
    final Space space;
    final float[] vertices;
    final int[] indices;
    private final TriangleTree tree;

    /**
     * Copies the arrays.
     *
     * @param space {@code Y_UP} or {@code Z_UP}
     * @param vertices x, y and z of each vertex, in the game's axes and units
     * @param indices three vertices for each triangle, counted from 0. With right-handed axes, those of a floor run
     *     counter-clockwise as seen from above.
     */
    public LevelGeometry(Space space, float[] vertices, int[] indices) {
        this.space = Axes.require3d(space);
        this.vertices = vertices.clone();
        this.indices = indices.clone();
        requireTriples("vertices", vertices.length);
        requireTriples("indices", indices.length);
        for (int i = 0; i < vertices.length; i++) {
            if (!Float.isFinite(vertices[i])) {
                throw new IllegalArgumentException("vertex " + i / 3 + " has a coordinate of " + vertices[i]);
            }
        }
        List<Triangle> triangles = new ArrayList<>();
        for (int i = 0; i < indices.length; i += 3) {
            triangles.add(Triangle.of(corner(i), corner(i + 1), corner(i + 2)));
        }
        tree = new TriangleTree(triangles);
    }

    private static void requireTriples(String name, int length) {
        if (length == 0 || length % 3 != 0) {
            throw new IllegalArgumentException(name + " must hold one or more groups of 3 numbers, but has " + length);
        }
    }

    private Vec corner(int at) {
        int count = vertices.length / 3;
        if (indices[at] < 0 || indices[at] >= count) {
            throw new IllegalArgumentException("triangle " + at / 3 + " names vertex " + indices[at]
                    + ", but the vertices run from 0 to " + (count - 1));
        }
        return Axes.vertex(vertices, indices[at]);
    }

    /** Whether no triangle lies between two points. One that an end only touches does not count. It allocates nothing. */
    public boolean hasLineOfSight(Vec from, Vec to) {
        return !tree.blocks(from, to);
    }

    @Override
    public boolean blocks(Sightline line) {
        return tree.blocks(line.from(), line.to());
    }

    @Override
    public boolean fits(Space other) {
        return other == space;
    }
}
