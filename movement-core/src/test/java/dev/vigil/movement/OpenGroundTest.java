package dev.vigil.movement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.internal.area.AvoidedAreas;
import dev.vigil.testkit.Allocation;
import dev.vigil.testkit.Sweep;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpenGroundTest {
    private static final Navigator OPEN = Navigator.open(Space.XY);
    private static final Area FIRE = Area.circle(10, 0, 2);

    private final PathRequest request = new PathRequest().radius(0.3);
    private final NavPath path = new NavPath();

    private NavPath plan(double fromU, double fromV, double toU, double toV) {
        OPEN.findPath(request.between(new Vec(fromU, fromV), new Vec(toU, toV)), path);
        return path;
    }

    private Vec end() {
        return path.waypoint(path.size() - 1, new Vec());
    }

    private void assertClearFrom(int waypoint) {
        for (int i = waypoint + 1; i < path.size(); i++) {
            Vec from = path.waypoint(i - 1, new Vec());
            Vec leg = path.waypoint(i, new Vec()).addScaled(from, -1);
            for (int part = 0; part <= 200; part++) {
                if (AvoidedAreas.touch(request, Space.XY, new Vec().set(from).addScaled(leg, part / 200.0))) {
                    throw new AssertionError("leg " + i + " touches an area: " + path);
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Space.class)
    void anAgentWalksRoundAFire(Space space) {
        Scene scene = new Scene(Movement.on(Navigator.open(space)).avoid(FIRE));
        Agent<?> agent = scene.once(0, 0, Move.to(scene.at(20, 0)));
        Agent<?> point = scene.once(20, 0.5, Move.to(scene.at(0, 0.5)), Walk.speed(6));
        scene.test.beforeEach(update -> {
            assertThat(scene.distance(agent, 10, 0)).isGreaterThan(2.3);
            assertThat(scene.distance(point, 10, 0)).isGreaterThan(2);
        });
        assertThat(scene.succeeds(agent)).isBetween(10.26, 10.4);
        scene.succeeds(point);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 1, 64})
    void theWayIsAsGoodInAnyUnits(double unit) {
        request.avoid(Area.circle(10 * unit, 0, 2 * unit));
        for (double radius : new double[] {0, 0.3}) {
            request.radius(radius * unit);
            assertThat(plan(0, 0, 20 * unit, 0).length() / unit).isBetween(20.4, 20.7);
            assertClearFrom(0);
        }
    }

    @Test
    void anAreaOffTheLineCostsNoSearch() {
        request.avoid(FIRE).avoid((u, v) -> Double.POSITIVE_INFINITY);
        assertThat(plan(0, 3, 20, 3)).hasToString("complete: (0, 3) (20, 3)");
        assertThat(path.work()).isOne();
    }

    @Test
    void itFindsTheWayOutOfADeadEndAndThroughANarrowGap() {
        request.avoid(Area.box(10, -5, 1, 10)).avoid(Area.box(0, 4, 11, 1)).avoid(Area.box(0, -5, 11, 1));
        assertThat(plan(8, 1, 15, 0).length()).isBetween(27.0, 30.0);
        assertClearFrom(0);
        request.avoid(Area.box(-1, -5, 1, 6)).avoid(Area.box(-1, 1.9, 1, 3));
        assertThat(plan(15, 0, 8, 1).isComplete()).isTrue();
        assertClearFrom(0);
    }

    @Test
    void aStartInsideLeavesByAShortWay() {
        request.avoid(FIRE).avoid(Area.circle(12, 0, 2));
        assertThat(plan(9, 0, 20, 0).isComplete()).isTrue();
        assertThat(path.waypoint(1, new Vec()).distanceTo(new Vec(9, 0))).isBetween(1.3, 1.5);
        assertClearFrom(1);

        Scene scene = Scene.open();
        scene.movement.avoid(Area.box(0, 0, 10, 10)).avoid(Area.circle(0, 5, 4));
        Agent<?> agent = scene.once(3, 7, Move.leaveAreas(), Walk.speed(2));
        scene.succeeds(agent);
        assertThat(Scene.position(agent).y).isBetween(10.0, 10.4);
        scene.movement.avoid((u, v) -> 0);
        scene.fails(scene.once(30, 30, Move.leaveAreas()), MoveFailure.UNREACHABLE);
    }

    @Test
    void aGoalInsideIsUnreachableAndAPartialPathEndsAtTheNearestEdge() {
        request.avoid(FIRE);
        assertThat(plan(0, 0, 11, 0).status()).isEqualTo(PathStatus.NONE);
        request.allowPartial(true);
        assertThat(plan(0, 0, 11, 0).status()).isEqualTo(PathStatus.PARTIAL);
        assertThat(end().distanceTo(new Vec(11, 0))).isBetween(1.3, 1.35);
        assertClearFrom(0);
    }

    @Test
    void aRingOrAnEndlessAreaIsGivenUpAfterBoundedWork() {
        Area ring = (u, v) -> Math.abs(Math.hypot(u - 20, v) - 10) - 0.5;
        Area river = (u, v) -> Math.abs(u - 10) - 0.5;
        for (Area area : new Area[] {ring, river}) {
            request.clearAreas().avoid(area).allowPartial(false);
            assertThat(plan(0, 3, 15, 0).status()).isEqualTo(PathStatus.NONE);
            assertThat(plan(15, 0, 0, 3).status()).isEqualTo(PathStatus.NONE);
            request.allowPartial(true);
            assertThat(plan(0, 3, 15, 0).status()).isEqualTo(PathStatus.PARTIAL);
            assertThat(end().distanceTo(new Vec(15, 0))).isBetween(5.8, 5.85);
            assertThat(path.work()).isLessThan(area == ring ? 30_000 : 110_000);
        }
    }

    @Test
    void amongRandomAreasItArrivesWhereverAFineGridDoes() {
        GridNavigator grid = new GridNavigator(
                GridMap.of(200, 200, (column, row) -> GridCell.OPEN), Space.XY, 0.25, new Vec(-10, -10));
        NavPath reference = new NavPath();
        double ours = 0;
        double shortest = 0;
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            request.clearAreas().radius(seed % 3 * 0.25);
            for (int i = 0; i < 5 + seed % 30; i++) {
                double u = 30 * random.nextDouble();
                double v = 30 * random.nextDouble();
                Area circle = Area.circle(u, v, 3 * random.nextDouble());
                request.avoid(
                        i % 3 == 0
                                ? Area.box(u, v, 8 * random.nextDouble(), 4 * random.nextDouble())
                                : i % 3 == 1 ? circle : (x, y) -> 0.8 * circle.distanceTo(x, y));
            }
            plan(30 * random.nextDouble(), 5 * random.nextDouble(), 30 * random.nextDouble(), 25);
            boolean inside = AvoidedAreas.touch(request, Space.XY, request.from());
            assertClearFrom(inside ? 1 : 0);
            grid.findPath(request, reference);
            if (reference.isComplete() && !inside) {
                assertThat(path.isComplete()).as("seed %d", seed).isTrue();
                ours += path.length();
                shortest += reference.length();
            }
        }
        assertThat(ours / shortest).isBetween(0.95, 1.05);
    }

    @Test
    void aWarmSearchAllocatesNothing() {
        request.avoid(FIRE).allowPartial(true).between(new Vec(9, 0), new Vec(11, 1));
        OPEN.findPath(request, path);
        assertThat(Allocation.bytes(() -> OPEN.findPath(request, path))).isZero();
    }

    @Test
    void aDetourGoesOnExactlyAfterARestore() {
        new Sweep(30, () -> {
                    Scene scene = new Scene(Movement.on(OPEN).avoid(FIRE));
                    scene.once(7, 0, Move.to(new Vec(13, 0)));
                    return scene.test.dt(0.2);
                })
                .restores();
    }
}
