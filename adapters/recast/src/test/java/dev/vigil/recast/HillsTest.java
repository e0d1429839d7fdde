package dev.vigil.recast;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiRandom;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Key;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Move;
import dev.vigil.movement.MoveRecord;
import dev.vigil.movement.Movement;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.PathRequest;
import dev.vigil.movement.Walk;
import dev.vigil.testkit.TestWorld;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.recast4j.detour.NavMesh;

/** Open ground with hills taller than a body, where one polygon covers much that is not flat. */
class HillsTest {
    private static final int SIDE = 29;
    private static final NavMesh MESH = Hall.BAKER.cells(0.3, 0.1).maxClimb(0.6).bake(level());

    private final RecastNavigator navigator = new RecastNavigator(MESH, Space.Y_UP);
    private final AiRandom random = new AiRandom(2);

    private static Vec ground(double x, double z) {
        return new Vec(x, 2 * StrictMath.sin(x / 4) * StrictMath.cos(z / 5), z);
    }

    private static LevelGeometry level() {
        float[] vertices = new float[3 * SIDE * SIDE];
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                System.arraycopy(Axes.floats(ground(column, row)), 0, vertices, 3 * (row * SIDE + column), 3);
            }
        }
        int[] square = {0, SIDE, SIDE + 1, 0, SIDE + 1, 1};
        int[] indices = new int[6 * (SIDE - 1) * (SIDE - 1)];
        Arrays.setAll(indices, i -> i / 6 + i / 6 / (SIDE - 1) + square[i % 6]);
        return new LevelGeometry(Space.Y_UP, vertices, indices);
    }

    private Vec anywhere() {
        return ground(random.between(1, 27), random.between(1, 27));
    }

    @Test
    void everyLegFollowsTheGround() {
        NavPath path = new NavPath();
        for (int i = 0; i < 20; i++) {
            navigator.findPath(new PathRequest().between(anywhere(), anywhere()), path);
            assertThat(path.isComplete()).isTrue();
            for (int leg = 1; leg < path.size(); leg++) {
                Vec middle = Axes.between(path.waypoint(leg - 1, new Vec()), path.waypoint(leg, new Vec()), 0.5);
                assertThat(middle.y).as("%s", path).isCloseTo(ground(middle.x, middle.z).y + 0.15, within(0.55));
            }
            Hall.assertWalkable(MESH, path, 0.3);
        }
    }

    @Test
    void flightsCrossTheHills() {
        PointKey threat = Key.point("threat");
        TestWorld test = new TestWorld(
                        AiWorld.builder(Space.Y_UP).with(Movement.on(navigator)).build())
                .dt(0.1);
        test.trace();
        for (int i = 0; i < 10; i++) {
            Vec start = ground(random.between(12, 16), random.between(12, 16));
            Vec danger = ground(start.x + random.between(-2, 2), start.z + random.between(-2, 2));
            Agent<AiActor> agent = test.spawn(sequence(Move.flee(threat, 9), named("done", idle())), Walk.speed(3));
            agent.actor().setPose(new Pose().at(start.x, start.y, start.z));
            agent.board().set(threat, danger);
            test.runUntil(() -> agent.isRunning("done"), 5);
            Hall.assertOnMesh(MESH, agent.actor().position(new Vec()));
        }
        assertThat(test.trace()).noneMatch(MoveRecord.GaveUp.class::isInstance);
    }
}
