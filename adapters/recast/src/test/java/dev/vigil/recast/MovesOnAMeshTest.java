package dev.vigil.recast;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.sequence;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Key;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Area;
import dev.vigil.movement.Move;
import dev.vigil.movement.MoveRecord;
import dev.vigil.movement.Movement;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.PathRequest;
import dev.vigil.movement.Route;
import dev.vigil.movement.Walk;
import dev.vigil.testkit.Sweep;
import dev.vigil.testkit.TestWorld;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.recast4j.detour.DefaultQueryFilter;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshQuery;

class MovesOnAMeshTest {
    private static final ActorKey TARGET = Key.actor("target");
    private static final Walk WALK = Walk.speed(3).radius(0.3);
    private static final Vec BELOW = new Vec(24, 0.1, 14);
    private static final Vec ABOVE = new Vec(24, 3.1, 14);

    /** A world that checks before each update that its walkers are on the mesh. */
    private static final class Scene {
        final RecastNavigator navigator;
        final Movement movement;
        final TestWorld test;
        final List<AiActor> watched = new ArrayList<>();

        Scene(NavMesh mesh, double dt) {
            navigator = new RecastNavigator(mesh, Space.Y_UP);
            movement = Movement.on(navigator);
            test = new TestWorld(
                            AiWorld.builder(Space.Y_UP).seed(5).with(movement).build())
                    .dt(dt);
            test.beforeEach(update -> watched.forEach(actor -> Hall.assertOnMesh(Hall.MESH, at(actor))));
        }

        Scene(double dt) {
            this(Hall.MESH, dt);
        }

        AiActor actor(Vec place) {
            AiActor actor = test.world().add(Faction.of("folk"));
            actor.setPose(new Pose().at(place.x, place.y, place.z));
            return actor;
        }

        Agent<AiActor> walker(Vec place, Behavior<? super AiActor> behavior) {
            Agent<AiActor> agent = test.spawn(sequence(behavior, Behaviors.named("done", idle())), WALK);
            agent.actor().setPose(new Pose().at(place.x, place.y, place.z));
            watched.add(agent.actor());
            return agent;
        }

        Agent<AiActor> against(Vec target, Vec place, Behavior<? super AiActor> behavior) {
            Agent<AiActor> agent = walker(place, behavior);
            agent.board().set(TARGET, actor(target));
            return agent;
        }

        double finish(Agent<?> agent) {
            return test.runUntil(() -> agent.isRunning("done"), 60);
        }
    }

    private static Vec at(AiActor actor) {
        return actor.position(new Vec());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.008, 0.25, 5})
    void aWalkUpstairsTakesTheSameTimeAtAnyFrameRate(double dt) {
        Scene scene = new Scene(dt);
        NavPath path = new NavPath();
        scene.navigator.findPath(new PathRequest().between(BELOW, ABOVE), path);
        Agent<AiActor> agent = scene.walker(BELOW, Move.to(ABOVE));
        assertThat(scene.finish(agent)).isCloseTo(path.length() / 3, within(0.3 + 2 * dt));
        assertThat(at(agent.actor()).distanceTo(ABOVE)).isLessThan(0.11);
    }

    @Test
    void aChaserUnderItsTargetGoesUpToIt() {
        Scene scene = new Scene(0.05);
        Agent<AiActor> agent = scene.against(ABOVE, BELOW, Move.to(TARGET).within(1));
        assertThat(scene.finish(agent)).isGreaterThan(9);
        assertThat(at(agent.actor()).distanceTo(ABOVE)).isLessThan(1.01);
    }

    @Test
    void aWalkerThatFallsToTheFloorBelowClimbsBackUp() {
        Scene scene = new Scene(0.05);
        Agent<AiActor> agent = scene.walker(new Vec(24, 3.1, 6), Move.to(ABOVE));
        scene.test.run(1);
        Vec place = at(agent.actor());
        agent.actor().setPose(new Pose().at(place.x, 0.1, place.z));
        assertThat(scene.finish(agent)).isGreaterThan(8);
        assertThat(at(agent.actor()).distanceTo(ABOVE)).isLessThan(0.11);
    }

    @Test
    void wideBodiesOnTwoFloorsDoNotPushEachOther() {
        Scene scene = new Scene(NavMeshBaker.forBody(1, 1.8).bake(Hall.LEVEL), 0.05);
        List<Vec> places = List.of(BELOW, new Vec(24.5, 3.1, 14));
        places.forEach(place -> scene.walker(place, idle()).add(Walk.speed(3).radius(1)));
        scene.test.run(1);
        assertThat(scene.watched.stream().map(MovesOnAMeshTest::at)).containsExactlyElementsOf(places);
    }

    @Test
    void aPatrolGoesBetweenFloorsAndThenHome() {
        Scene scene = new Scene(0.1);
        Vec home = new Vec(2, 0.1, 10);
        Agent<AiActor> agent = scene.walker(home, Move.along(Route.backAndForth(BELOW, new Vec(37, 0, 3), ABOVE)));
        for (Vec place : List.of(BELOW, ABOVE, BELOW, ABOVE)) {
            scene.test.runUntil(() -> at(agent.actor()).distanceTo(place) < 0.4, 20);
        }
        agent.setBehavior(sequence(Move.home(), Behaviors.named("done", idle())));
        scene.finish(agent);
        assertThat(at(agent.actor()).distanceTo(home)).isLessThan(0.11);
    }

    @Test
    void aBodyThatStartsAgainstAWallStepsOntoTheMesh() {
        Scene scene = new Scene(0.02);
        Agent<AiActor> agent = scene.walker(new Vec(5.9, 0, 10), Move.to(BELOW));
        scene.watched.clear();
        scene.test.run(0.5);
        scene.watched.add(agent.actor());
        scene.finish(agent);
        assertThat(at(agent.actor()).distanceTo(BELOW)).isLessThan(0.11);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.02, 0.5})
    void aFlightFromTheGalleryGoesDownTheRamp(double dt) {
        Scene scene = new Scene(dt);
        Vec threat = new Vec(27, 3.1, 10);
        Agent<AiActor> agent = scene.against(threat, new Vec(22, 3.1, 6), Move.flee(TARGET, 20));
        scene.finish(agent);
        assertThat(at(agent.actor()).distanceTo(threat)).isGreaterThanOrEqualTo(20);
        assertThat(at(agent.actor()).y).isLessThan(0.5);
    }

    @Test
    void aWandererKeepsToItsFloor() {
        Scene scene = new Scene(0.1);
        Agent<AiActor> agent = scene.walker(ABOVE, Move.wander(8).resting(0.1, 0.2));
        double walked = 0;
        for (int i = 0; i < 600; i++) {
            Vec before = at(agent.actor());
            scene.test.step();
            walked += before.distanceTo(at(agent.actor()));
            assertThat(at(agent.actor()).distanceTo(ABOVE)).isLessThan(8.1);
            assertThat(at(agent.actor()).y).isGreaterThan(2.9);
        }
        assertThat(walked).isGreaterThan(100);
    }

    @ParameterizedTest
    @ValueSource(doubles = {23, 1})
    void keepingDistanceBacksOffAndClosesIn(double u) {
        Scene scene = new Scene(0.05);
        Agent<AiActor> agent = scene.against(BELOW, new Vec(u, 0.1, 14), Move.keepDistance(TARGET, 4, 6));
        scene.test.run(12);
        assertThat(at(agent.actor()).distanceTo(BELOW)).isBetween(4.0, 6.0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 1})
    void aPushClimbsTheRampAndStopsAtTheGallerysEdge(double dt) {
        Scene scene = new Scene(dt);
        AiActor actor = scene.walker(new Vec(8, 0.1, 2), idle()).actor();
        scene.movement.push(actor, new Vec(50, 0, 0), 0.5);
        scene.test.run(2);
        assertThat(at(actor).distanceTo(new Vec(29.4, 3.1, 2))).isLessThan(0.3);
    }

    @Test
    void aWalkerLeavesAnAreaAndThenGoesRoundIt() {
        Scene scene = new Scene(0.05);
        Area fire = Area.circle(13, 12, 2);
        scene.movement.avoid(fire);
        Agent<AiActor> agent = scene.walker(new Vec(12, 0.1, 12), sequence(Move.leaveAreas(), Move.to(BELOW)));
        scene.test.run(0.8);
        scene.test.beforeEach(update -> assertThat(fire.distanceTo(at(agent.actor()).x, at(agent.actor()).z))
                .isGreaterThan(0.25));
        assertThat(scene.finish(agent)).isLessThan(7);
    }

    @Test
    void twoCrowdsPassOnTheRamp() {
        Scene scene = new Scene(0.05);
        List<Agent<AiActor>> agents = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            Vec low = new Vec(20 + i, 0.1, 8);
            Vec high = new Vec(20 + i, 3.1, 16);
            agents.add(scene.walker(low, Move.to(high)));
            agents.add(scene.walker(high, Move.to(low)));
        }
        scene.test.run(20);
        assertThat(agents).allMatch(agent -> agent.isRunning("done"));
    }

    @Test
    void closingPolygonsEndsAWalkThatNeededThem() {
        NavMesh mesh = Hall.BAKER.bake(Hall.LEVEL);
        Scene scene = new Scene(mesh, 0.05);
        scene.walker(BELOW, Move.to(ABOVE));
        scene.test.trace();
        scene.test.run(1);
        RecastNavigator navigator = scene.navigator;
        long door = new NavMeshQuery(mesh)
                .findNearestPoly(new float[] {14, 1.5f, 2}, new float[] {1, 1, 1}, new DefaultQueryFilter())
                .result
                .getNearestRef();
        mesh.setPolyFlags(door, 0);
        navigator.meshChanged();
        scene.test.step();
        assertThat(scene.test.trace()).anyMatch(MoveRecord.GaveUp.class::isInstance);
    }

    @Test
    void aWorldSavedInMidWalkGoesOnExactly() {
        new Sweep(10, () -> {
                    Scene scene = new Scene(0.4);
                    scene.movement.avoid(Area.circle(24, 8, 1));
                    scene.walker(new Vec(8, 0.1, 2), Move.along(Route.loop(new Vec(22, 3, 3), BELOW)));
                    scene.walker(ABOVE, Move.wander(4).resting(0.2, 0.5));
                    AiActor pushed = scene.against(BELOW, new Vec(22, 0.1, 14), Move.flee(TARGET, 8))
                            .actor();
                    return scene.test.before(3, () -> scene.movement.push(pushed, new Vec(0, 0, 9), 1));
                })
                .restores()
                .interruptions();
    }
}
