package dev.vigil.recast;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiRandom;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Area;
import dev.vigil.movement.Move;
import dev.vigil.movement.MoveRecord;
import dev.vigil.movement.Movement;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.PathRequest;
import dev.vigil.movement.Walk;
import dev.vigil.testkit.TestWorld;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.recast4j.detour.NavMesh;

/** Levels and results from recast4j's own tests. */
class DungeonTest {
    private static Path file(String name) {
        String data = System.getProperty("vigil.data", "");
        assumeFalse(data.isEmpty(), "vigil.data is not set");
        return Path.of(data, "navmesh", name);
    }

    static NavMesh bake(String name) throws IOException {
        List<Float> numbers = new ArrayList<>();
        List<Integer> indices = new ArrayList<>();
        for (String line : Files.readAllLines(file(name))) {
            String[] words = line.trim().replaceAll("/\\S*", "").split("\\s+", -1);
            for (int i = 1; i <= 3 && words[0].equals("v"); i++) {
                numbers.add(Float.valueOf(words[i]));
            }
            for (int i = 3; i < words.length && words[0].equals("f"); i++) {
                List.of(words[1], words[i - 1], words[i]).forEach(word -> indices.add(Integer.parseInt(word) - 1));
            }
        }
        float[] vertices = new float[numbers.size()];
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = numbers.get(i);
        }
        int[] triangles = indices.stream().mapToInt(Integer::intValue).toArray();
        return NavMeshBaker.forBody(0.6, 2)
                .maxClimb(0.9)
                .cells(0.3, 0.2)
                .bake(new LevelGeometry(Space.Y_UP, vertices, triangles));
    }

    private static Vec point(JsonNode node) {
        return new Vec(
                node.get(0).asDouble(), node.get(1).asDouble(), node.get(2).asDouble());
    }

    @Test
    void theFivePathsTurnWhereTheyShould() throws IOException {
        JsonNode cases = new ObjectMapper()
                .readTree(file("dungeon-expected.json").toFile())
                .get("cases");
        assertThat(cases).hasSize(5);
        NavMesh mesh = bake("dungeon.obj");
        Navigator navigator = new RecastNavigator(mesh, Space.Y_UP);
        for (JsonNode expected : cases) {
            NavPath path = new NavPath();
            PathRequest request = new PathRequest().between(point(expected.get("start")), point(expected.get("end")));
            navigator.findPath(request.radius(0.6).allowPartial(true), path);
            assertThat(path.status().name())
                    .isEqualToIgnoringCase(expected.get("status").asText());
            List<Vec> turns = turns(path);
            assertThat(turns).as("%s", path).hasSameSizeAs(expected.get("straightPath"));
            for (int i = 0; i < turns.size(); i++) {
                assertThat(turns.get(i)
                                .distanceTo(point(expected.get("straightPath").get(i))))
                        .as("turn %d of %s", i, path)
                        .isLessThan(0.01);
            }
            Hall.assertWalkable(mesh, path, 0.1);
        }
    }

    /** Leaves out the waypoints where only the slope changes. */
    private static List<Vec> turns(NavPath path) {
        List<Vec> turns = new ArrayList<>(List.of(path.waypoint(0, new Vec())));
        for (int i = 1; i < path.size() - 1; i++) {
            Vec before = path.waypoint(i - 1, new Vec());
            Vec at = path.waypoint(i, new Vec());
            Vec after = path.waypoint(i + 1, new Vec());
            if (Axes.across(before, at) + Axes.across(at, after) > Axes.across(before, after) + 1e-5) {
                turns.add(at);
            }
        }
        turns.add(Hall.end(path));
        return turns;
    }

    @ParameterizedTest
    @ValueSource(strings = {"dungeon.obj", "nav_test.obj"})
    void randomPathsCanBeWalkedAndRandomShovesStayOnTheMesh(String name) throws IOException {
        NavMesh mesh = bake(name);
        Navigator navigator = new RecastNavigator(mesh, Space.Y_UP);
        AiRandom random = new AiRandom(11);
        PathRequest request = new PathRequest().allowPartial(true);
        NavPath path = new NavPath();
        for (int i = 0; i < Integer.getInteger("vigil.paths", 60); i++) {
            navigator.nearestWalkable(anywhere(random), 0, request.from());
            request.clearAreas().to().set(anywhere(random));
            navigator.findPath(request, path);
            assertThat(path.size()).as("a path from %s", request.from()).isPositive();
            PathRequest other = new PathRequest().set(request);
            navigator.nearestWalkable(request.to(), 0, other.to());
            NavPath searched = new NavPath();
            navigator.findPath(other, searched);
            assertThat(navigator.isReachable(other))
                    .as("%s", searched)
                    .isEqualTo(Hall.end(searched).distanceTo(other.to()) < 0.3);
            if (i % 4 == 0) {
                Vec middle = path.waypoint(path.size() / 2, new Vec());
                navigator.findPath(request.avoid(Area.circle(middle.x, middle.z, 1)), path);
            }
            Hall.assertWalkable(mesh, path, i % 2 == 0 ? 0.2 : 1000);
            Vec end = new Vec();
            navigator.moveAlong(request.from(), request.to(), 0, end);
            Hall.assertOnMesh(mesh, end);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"dungeon.obj", "nav_test.obj"})
    void aCrowdWithPosesInFloatsArrivesWhereverItIsSent(String name) throws IOException {
        NavMesh mesh = bake(name);
        Navigator navigator = new RecastNavigator(mesh, Space.Y_UP);
        TestWorld test = new TestWorld(
                        AiWorld.builder(Space.Y_UP).with(Movement.on(navigator)).build())
                .dt(1 / 30.0);
        PoseAccess<float[]> floats = PoseAccess.of(
                (pawn, pose) -> pose.at(pawn[0], pawn[1], pawn[2]),
                (pawn, pose) -> System.arraycopy(Axes.floats(pose.position), 0, pawn, 0, 3));
        AiRandom random = new AiRandom(5);
        PathRequest request = new PathRequest();
        List<Agent<?>> agents = new ArrayList<>();
        List<Vec> goals = new ArrayList<>();
        while (agents.size() < Integer.getInteger("vigil.paths", 60) / 4) {
            navigator.nearestWalkable(anywhere(random), 0, request.from());
            navigator.nearestWalkable(anywhere(random), 0, request.to());
            if (navigator.isReachable(request)) {
                Vec goal = new Vec().set(request.to());
                goals.add(goal);
                agents.add(test.world()
                        .add(Axes.floats(request.from()), floats, Faction.of("folk"))
                        .possess(
                                sequence(Move.to(goal), named("done", idle())),
                                Walk.speed(6).radius(agents.size() % 2 * 0.3)));
            }
        }
        test.trace();
        List<Agent<?>> arrived = new ArrayList<>();
        for (int update = 0; update < 1500 && arrived.size() < agents.size(); update++) {
            test.step();
            for (int i = 0; i < agents.size(); i++) {
                Agent<?> agent = agents.get(i);
                if (agent.isRunning("done") && !arrived.contains(agent)) {
                    arrived.add(agent);
                    Vec end = agent.actor().position(new Vec());
                    assertThat(end.distanceTo(goals.get(i))).isLessThan(0.5);
                    Hall.assertOnMesh(mesh, end);
                }
            }
        }
        assertThat(test.trace()).filteredOn(MoveRecord.GaveUp.class::isInstance).isEmpty();
        assertThat(arrived).hasSameSizeAs(agents);
    }

    private static Vec anywhere(AiRandom random) {
        return new Vec(random.between(-30, 60), random.between(-5, 20), random.between(-80, 30));
    }
}
