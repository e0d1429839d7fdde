package dev.vigil.recast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.vigil.agent.AiRandom;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.PathRequest;
import dev.vigil.testkit.Allocation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class LevelGeometryTest {
    private static final float[] CORNERS = {0, 0, 0, 0, 0, 10, 10, 0, 10};
    private static final int[] FLOOR = {0, 1, 2};

    @Test
    void wallsAndFloorsBlockSightFromBothSides() {
        assertSight(new Vec(4, 1, 10), new Vec(8, 1, 10), false);
        assertSight(new Vec(4, 2.6, 10), new Vec(8, 2.6, 10), true);
        assertSight(new Vec(4, 1, 17), new Vec(8, 1, 17), true);
        // Through the seam between the gallery's two triangles.
        assertSight(new Vec(24, 1, 10), new Vec(24, 4, 10), false);
        // Feet on a floor are not behind it.
        assertSight(new Vec(8, 1.6, 10), new Vec(14, 0, 12), true);
        assertSight(new Vec(8, 0, 10), new Vec(14, 0, 12), true);
    }

    private static void assertSight(Vec a, Vec b, boolean clear) {
        assertThat(Hall.LEVEL.hasLineOfSight(a, b)).isEqualTo(clear);
        assertThat(Hall.LEVEL.blocks(new Sightline().set(b, a))).isEqualTo(!clear);
    }

    @Test
    void theTreeAgreesWithTryingEveryTriangleAndAllocatesNothing() {
        AiRandom random = new AiRandom(1);
        float[] vertices = new float[900];
        int[] indices = new int[300];
        Arrays.setAll(indices, i -> i);
        List<LevelGeometry> singles = new ArrayList<>();
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = (float) (i % 9 < 3 ? random.between(0, 20) : vertices[i - 3] + random.between(-4, 4));
            if (i % 9 == 8) {
                singles.add(new LevelGeometry(Space.Y_UP, Arrays.copyOfRange(vertices, i - 8, i + 1), FLOOR));
            }
        }
        LevelGeometry all = new LevelGeometry(Space.Y_UP, vertices, indices);
        Vec a = new Vec();
        Vec b = new Vec();
        int clear = 0;
        for (int i = 0; i < 500; i++) {
            a.set(random.between(0, 20), random.between(0, 20), random.between(0, 20));
            b.set(random.between(0, 20), i % 2 == 0 ? a.y : random.between(0, 20), random.between(0, 20));
            boolean expected = singles.stream().allMatch(single -> single.hasLineOfSight(a, b));
            assertThat(all.hasLineOfSight(a, b)).isEqualTo(expected);
            clear += expected ? 1 : 0;
        }
        assertThat(clear).isBetween(50, 450);
        assertThat(Allocation.bytes(() -> all.hasLineOfSight(a, b))).isZero();
    }

    @Test
    void badTrianglesAreRefusedByName() {
        refuses("XY has none", () -> new LevelGeometry(Space.XY, CORNERS, FLOOR));
        refuses("vertices must hold", () -> new LevelGeometry(Space.Y_UP, new float[4], FLOOR));
        refuses("indices must hold", () -> new LevelGeometry(Space.Y_UP, CORNERS, new int[0]));
        refuses("triangle 0 names vertex 3", () -> new LevelGeometry(Space.Y_UP, CORNERS, new int[] {1, 2, 3}));
        refuses("vertex 0 has", () -> new LevelGeometry(Space.Y_UP, new float[] {0, Float.NaN, 0}, FLOOR));
        assertThat(Hall.LEVEL.fits(Space.Z_UP)).isFalse();
    }

    @Test
    void badBakesAreRefusedByName() {
        refuses("radius must be", () -> NavMeshBaker.forBody(0, 2));
        refuses("height must be", () -> NavMeshBaker.forBody(1, Double.NaN));
        refuses("maxClimb (2.0)", () -> Hall.BAKER.maxClimb(2));
        refuses("under 90", () -> Hall.BAKER.maxSlopeDegrees(90));
        refuses("too coarse", () -> Hall.BAKER.cells(0.2, 0.5).bake(Hall.LEVEL));
        refuses("use larger cells", () -> Hall.BAKER.cells(0.001, 0.1).bake(Hall.LEVEL));
        refuses(
                "counter-clockwise",
                () -> Hall.BAKER.bake(new LevelGeometry(Space.Y_UP, CORNERS, new int[] {0, 2, 1})));
        refuses("none of the level", () -> Hall.BAKER.bake(new LevelGeometry(Space.Y_UP, new float[9], FLOOR)));
        refuses("none of the level", () -> NavMeshBaker.forBody(40, 180).bake(Hall.LEVEL));
    }

    @Test
    void aTowerOfTooManyFloorsIsRefused() {
        float[] vertices = new float[70 * CORNERS.length];
        int[] indices = new int[70 * FLOOR.length];
        Arrays.setAll(indices, i -> i);
        for (int i = 0; i < vertices.length; i++) {
            int floor = i / CORNERS.length;
            vertices[i] = i % 3 == 1 ? 3 * floor : CORNERS[i % CORNERS.length] / 4;
        }
        refuses("too many layers", () -> Hall.BAKER.bake(new LevelGeometry(Space.Y_UP, vertices, indices)));
    }

    @Test
    void aRampThatIsTooSteepIsLeftOut() {
        Navigator navigator = new RecastNavigator(Hall.BAKER.maxSlopeDegrees(15).bake(Hall.LEVEL), Space.Y_UP);
        assertThat(navigator.isReachable(new PathRequest().between(new Vec(24, 0, 14), new Vec(24, 3, 14))))
                .isFalse();
    }

    private static void refuses(String message, Runnable call) {
        assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining(message);
    }
}
