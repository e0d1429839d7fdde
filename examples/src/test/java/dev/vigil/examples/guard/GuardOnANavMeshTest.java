package dev.vigil.examples.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Route;
import dev.vigil.perception.Noise;
import dev.vigil.perception.Perception;
import dev.vigil.recast.LevelGeometry;
import dev.vigil.recast.NavMeshBaker;
import dev.vigil.recast.RecastNavigator;
import dev.vigil.statetree.TransitionTaken;
import dev.vigil.testkit.TestWorld;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.recast4j.detour.NavMesh;

/** The guard's behavior, unchanged, in 3D: a yard, a ramp along one side, and a gallery over its far end. */
class GuardOnANavMeshTest {
    private static final float[] VERTICES = {
        0, 0, 0, 0, 0, 16, 24, 0, 16, 24, 0, 0, // the yard
        6, 0, 0, 6, 0, 3, 14, 3, 3, 14, 3, 0, // the ramp
        14, 3, 0, 14, 3, 16, 24, 3, 16, 24, 3, 0, // the gallery
        -7, 0, 6, -7, 0, 12, -2, 0, 12, -2, 0, 6 // a ledge across a gap
    };
    private static final int[] INDICES = {
        0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7, 8, 9, 10, 8, 10, 11, 12, 13, 14, 12, 14, 15
    };

    private final AiWorld world = world();
    private final TestWorld test = new TestWorld(world);
    private final AiActor player = world.add(Faction.of("intruders"));

    private static AiWorld world() {
        LevelGeometry level = new LevelGeometry(Space.Y_UP, VERTICES, INDICES);
        NavMesh mesh = NavMeshBaker.forBody(0.4, 1.8).bake(level);

        return AiWorld.builder(Space.Y_UP)
                .with(Perception.in(level))
                .with(Movement.on(new RecastNavigator(mesh, Space.Y_UP)))
                .build();
    }

    private Agent<Guard> guard(Vec... route) {
        test.trace();
        return world.add(new Guard(route[0], Route.loop(route)), Guard.POSE, Faction.of("guards"))
                .possess(GuardAi.BRAIN, GuardAi.EYES.eyeHeight(1.6), GuardAi.EARS, GuardAi.LEGS);
    }

    private static double distance(Agent<?> agent, Vec place) {
        return agent.actor().position(new Vec()).distanceTo(place);
    }

    private List<String> states() {
        return test.trace().stream()
                .filter(TransitionTaken.class::isInstance)
                .map(record -> ((TransitionTaken) record).to().get(0))
                .toList();
    }

    @Test
    void itHearsAnIntruderOverheadGoesUpChasesAndComesBackDown() {
        Vec post = new Vec(15, 0, 12);
        Vec lair = new Vec(21, 3, 12);
        Agent<Guard> guard = guard(post, new Vec(17, 0, 12));
        player.setPose(new Pose().at(lair.x, lair.y, lair.z));
        test.run(4);
        assertThat(states()).as("the gallery hides the intruder").containsExactly("patrol");

        world.system(Perception.class).emit(Noise.of("clatter"), lair, null);
        test.runUntil(() -> distance(guard, lair) < 0.5, 20);
        assertThat(states()).containsExactly("patrol", "investigate", "chase");

        player.setPose(new Pose().at(-6, 0, 7));
        test.runUntil(() -> distance(guard, post) < 0.3, 40);
        assertThat(states()).containsExactly("patrol", "investigate", "chase", "investigate", "patrol");
    }

    @Test
    void itWaitsAtTheEdgeForAnIntruderThatItCannotReach() {
        Agent<Guard> guard = guard(new Vec(3, 0, 9), new Vec(2, 0, 9));
        player.setPose(new Pose().at(-3, 0, 9));
        test.run(4);
        assertThat(guard.isRunning("wait")).isTrue();
        assertThat(guard.actor().position(new Vec()).x).isBetween(0.3, 0.9);
        assertThat(distance(guard, new Vec(-3, 0, 9))).isLessThan(4);

        player.setPose(new Pose().at(0.1, 0, 9.3));
        test.runUntil(() -> guard.isRunning("chase"), 1);
    }
}
