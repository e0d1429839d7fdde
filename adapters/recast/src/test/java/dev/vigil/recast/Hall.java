package dev.vigil.recast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.Navigator;
import java.util.Arrays;
import org.recast4j.detour.DefaultQueryFilter;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshQuery;

/**
 * A level with two floors. The ground is 30 by 20, with a wall at u = 6 from v = 5 to 16. A ramp from u = 10 to 18,
 * under v = 4, leads to a gallery at height 3 that covers the rest. An island lies from u = 34 to 40.
 */
final class Hall {
    static final NavMeshBaker BAKER = NavMeshBaker.forBody(0.4, 1.8);
    static final LevelGeometry LEVEL = level(Space.Y_UP);
    static final NavMesh MESH = BAKER.bake(LEVEL);

    private Hall() {}

    static LevelGeometry level(Space space) {
        // Four corners of each face, as u, height and v.
        double[][] faces = {
            {0, 0, 0, 0, 0, 20, 30, 0, 20, 30, 0, 0},
            {10, 0, 0, 10, 0, 4, 18, 3, 4, 18, 3, 0},
            {18, 3, 0, 18, 3, 20, 30, 3, 20, 30, 3, 0},
            {6, 0, 5, 6, 0, 16, 6, 2.5, 16, 6, 2.5, 5},
            {34, 0, 0, 34, 0, 6, 40, 0, 6, 40, 0, 0}
        };
        float[] vertices = new float[12 * faces.length];
        int[] indices = new int[6 * faces.length];
        int[] order = space == Space.Y_UP ? new int[] {0, 1, 2, 0, 2, 3} : new int[] {0, 2, 1, 0, 3, 2};
        for (int i = 0; i < vertices.length; i += 3) {
            double[] face = faces[i / 12];
            Vec corner = space.point(face[i % 12], face[i % 12 + 2], face[i % 12 + 1], new Vec());
            System.arraycopy(Axes.floats(corner), 0, vertices, i, 3);
        }
        Arrays.setAll(indices, i -> 4 * (i / 6) + order[i % 6]);
        return new LevelGeometry(space, vertices, indices);
    }

    static RecastNavigator navigator() {
        return new RecastNavigator(MESH, Space.Y_UP);
    }

    /** Asks Detour itself, and not the adapter. */
    static void assertOnMesh(NavMesh mesh, Vec point) {
        var nearest = new NavMeshQuery(mesh)
                .findNearestPoly(Axes.floats(point), new float[] {1, 1, 1}, new DefaultQueryFilter())
                .result;
        assertThat(nearest.getNearestRef()).as("a polygon at %s", point).isNotZero();
        Vec ground = Axes.vertex(nearest.getNearestPos(), 0);
        assertThat(Axes.across(ground, point)).as("%s off the mesh", point).isLessThan(0.005);
        assertThat(point.y).as("the height of %s", point).isCloseTo(ground.y, within(0.25));
    }

    static Vec end(NavPath path) {
        return path.waypoint(path.size() - 1, new Vec());
    }

    /** Follows a path in steps of a length, none of which may meet a wall, and all of which end on the mesh. */
    static void assertWalkable(NavMesh mesh, NavPath path, double step) {
        Navigator navigator = new RecastNavigator(mesh, Space.Y_UP);
        Vec here = path.waypoint(0, new Vec());
        for (int i = 1; i < path.size(); i++) {
            Vec next = path.waypoint(i, new Vec());
            for (double left = Axes.across(here, next); left > 0; left = Axes.across(here, next)) {
                Vec aim = left <= step ? next : Axes.between(here, next, step / left);
                assertThat(navigator.moveAlong(here, aim, 0, here))
                        .as("the step to %s on %s", aim, path)
                        .isTrue();
                assertOnMesh(mesh, here);
            }
            assertThat(here.y).as("the floor at %s", next).isCloseTo(next.y, within(1.0));
        }
    }
}
