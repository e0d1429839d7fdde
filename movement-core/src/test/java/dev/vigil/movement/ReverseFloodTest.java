package dev.vigil.movement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReverseFloodTest {
    private static NavPath find(GridNavigator grid, PathRequest request) {
        NavPath path = new NavPath();
        grid.findPath(request, path);
        return path;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGoalThatAnAreaShutsIntoACornerCostsLittleOnALargeMap(boolean partial) {
        GridNavigator grid = new GridNavigator(GridMap.of(300, 300, (x, y) -> GridCell.OPEN), Space.XY);
        PathRequest request = new PathRequest()
                .between(new Vec(9.5, 9.5), new Vec(0.5, 0.5))
                .radius(0.3)
                .avoid(Area.circle(3, 3, 3))
                .allowPartial(partial);
        NavPath path = find(grid, request);
        assertThat(path.status()).isEqualTo(partial ? PathStatus.PARTIAL : PathStatus.NONE);
        assertThat(path.work()).isLessThan(5000);
    }

    @Test
    void aLongWayRoundIsStillFound() {
        GridMap wall = GridMap.of(80, 200, (x, y) -> x == 40 && y > 1 && y < 199 ? GridCell.WALL : GridCell.OPEN);
        PathRequest request = new PathRequest()
                .between(new Vec(37.5, 3.5), new Vec(43.5, 3.5))
                .avoid(Area.circle(40.5, 1, 2));
        NavPath path = find(new GridNavigator(wall, Space.XY), request);
        assertThat(path.isComplete()).isTrue();
        assertThat(path.length()).isGreaterThan(390);
    }

    /** A complete path to a cell proves that it can be reached. */
    @Test
    void aPartialPathEndsNoFurtherFromItsGoalThanAnyCellThatCanBeReached() {
        Random random = new Random(1);
        int partial = 0;
        for (int round = 0; round < 150; round++) {
            GridMap map = GridMap.of(
                    40, 40, (x, y) -> random.nextInt(5) == 0 && x != 4 && x != 20 ? GridCell.WALL : GridCell.OPEN);
            GridNavigator grid = new GridNavigator(map, Space.XY);
            Vec goal = new Vec(4.5, 4.5);
            PathRequest request =
                    new PathRequest().between(new Vec(20.5, 20.5), goal).radius(0.3);
            for (int i = 0; i < 3; i++) {
                double angle = 2 * Math.PI * random.nextDouble();
                request.avoid(Area.circle(4.5 + 4 * Math.cos(angle), 4.5 + 4 * Math.sin(angle), 3));
            }
            NavPath path = find(grid, request.allowPartial(true));
            if (path.isComplete()
                    || !grid.isReachable(
                            new PathRequest().between(request.from(), goal).radius(0.3))) {
                continue;
            }
            partial++;
            double shortfall = path.waypoint(path.size() - 1, new Vec()).distanceTo(goal);
            request.allowPartial(false);
            for (int cell = 0; cell < 15 * 15; cell++) {
                if (grid.center(cell % 15, cell / 15, request.to()).distanceTo(goal) < shortfall - 1e-9) {
                    assertThat(find(grid, request).isComplete())
                            .as("round %d, %s", round, request.to())
                            .isFalse();
                }
            }
        }
        assertThat(partial).isGreaterThan(20);
    }
}
