package dev.vigil.movement;

import static dev.vigil.agent.Behaviors.idle;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.testkit.Sweep;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrowdTest {
    private static final String CORRIDOR = """
            ....########....
            ....########....
            ................
            ....########....
            ....########....
            """;

    private final Scene open = Scene.open();

    private static double closestPair(List<Agent<?>> agents) {
        double closest = Double.MAX_VALUE;
        for (int i = 0; i < agents.size(); i++) {
            for (int j = 0; j < i; j++) {
                closest = Math.min(
                        closest, agents.get(i).actor().distanceTo(agents.get(j).actor()));
            }
        }
        return closest;
    }

    private static double closestDuring(Scene scene, double seconds) {
        double closest = Double.MAX_VALUE;
        for (double end = scene.world.time() + seconds; scene.world.time() < end; ) {
            scene.test.step();
            closest = Math.min(closest, closestPair(scene.world.agents()));
        }
        return closest;
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 60, 144})
    void twoWhoMeetHeadOnStepRoundOneAnother(int hertz) {
        Agent<?> east = open.once(0, 0, Move.to(new Vec(6, 0)));
        Agent<?> west = open.once(6, 0, Move.to(new Vec(0, 0)));
        open.test.dt(1.0 / hertz);
        assertThat(closestDuring(open, 3.4)).isGreaterThan(0.57);
        assertThat(east.isRunning("succeeded") && west.isRunning("succeeded")).isTrue();
    }

    @Test
    void aWalkerGoesRoundOneWhoStandsAndLeavesItAtItsPost() {
        Agent<?> walker = open.once(0, 0, Move.to(new Vec(6, 0)));
        Agent<?> sentry = open.once(3, 0, idle());
        assertThat(closestDuring(open, 3.4)).isGreaterThan(0.57);
        assertThat(walker.isRunning("succeeded")).isTrue();
        assertThat(open.distance(sentry, 3, 0)).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 0.5})
    void twoGroupsGetPastOneAnotherInACorridor(double radius) {
        Scene scene = Scene.of(CORRIDOR);
        Walk walk = Walk.speed(2).radius(radius);
        List<Agent<?>> walkers = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            double u = 0.5 + i % 2 * 2;
            double v = 0.5 + Math.floor(i / 2.0);
            walkers.add(scene.once(u, v, Move.to(new Vec(16 - u, v)), walk));
            walkers.add(scene.once(16 - u, v, Move.to(new Vec(u, v)), walk));
        }
        scene.once(8, 2.5, idle(), walk);
        walkers.forEach(scene::succeeds);
        assertThat(scene.world.time()).isLessThan(16);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 20, 144})
    void allReachASharedGoalThenMakeRoomAndComeToRest(int hertz) {
        for (int i = 0; i < 20; i++) {
            open.once(5 * Math.cos(i), 5 * Math.sin(i), Move.to(new Vec()));
        }
        open.test.dt(1.0 / hertz);
        open.world.agents().forEach(open::succeeds);
        assertThat(open.world.time()).isLessThan(8);
        open.test.run(hertz == 5 ? 60 : 15);
        assertThat(closestPair(open.world.agents())).isGreaterThan(0.59);
        List<Vec> before = open.world.agents().stream().map(Scene::position).toList();
        open.test.run(1);
        assertThat(open.world.agents().stream().map(Scene::position)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void aLargeHeapComesToRest(int hertz) {
        Random random = new Random(hertz);
        for (int i = 0; i < 100; i++) {
            open.once(0.5 * random.nextDouble(), 0.5 * random.nextDouble(), idle());
        }
        open.test.dt(1.0 / hertz).run(20);
        List<Vec> before = open.world.agents().stream().map(Scene::position).toList();
        open.test.run(1);
        assertThat(open.world.agents().stream().map(Scene::position)).isEqualTo(before);
    }

    @ParameterizedTest
    @EnumSource(Space.class)
    void thoseWhoStartOnOneSpotPartButAPausedOneStays(Space space) {
        Scene scene = new Scene(Movement.on(Scene.grid(Scene.ROOMS, space)));
        for (int i = 0; i < 5; i++) {
            scene.once(3.5, 2.5, idle());
        }
        scene.world.agents().get(2).pause();
        scene.test.run(2);
        assertThat(closestPair(scene.world.agents())).isGreaterThan(0.59);
        assertThat(scene.distance(scene.world.agents().get(2), 3.5, 2.5)).isZero();
    }

    @Test
    void bodiesOnDifferentFloorsIgnoreOneAnother() {
        Scene scene = new Scene(Movement.on(Navigator.open(Space.Z_UP)));
        Agent<?> below = scene.once(0, 0, idle());
        scene.once(0, 0, idle()).actor().setPose(new Pose().at(0, 0, 3));
        scene.test.run(1);
        assertThat(scene.distance(below, 0, 0)).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void fastBodiesPassWhicheverUpdateTheyMeetIn(int delay) {
        Walk sprint = Walk.speed(12).radius(0.3);
        Agent<?> east = open.once(0, 0, Move.to(new Vec(20, 0)), sprint);
        open.once(10 + 0.1 * delay, 0, idle(), sprint);
        assertThat(closestDuring(open, 2)).isGreaterThan(0.5);
        assertThat(east.isRunning("succeeded")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void aBodySwervesInTheFirstUpdateOfANewPath(int delay) {
        Agent<?> walker = open.once(0, 0, idle());
        open.once(1, 0, idle());
        open.test.step(4 + delay);
        walker.setBehavior(Move.to(new Vec(6, 0)));
        open.test.step();
        assertThat(Scene.position(walker).y).isNotZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 144})
    void turnsToLookAndSwervesInBetweenSurviveRestores(int hertz) {
        Behavior<Object> go = Move.to(Scene.SPOT);
        new Sweep(40, () -> {
                    Scene scene = Scene.open();
                    for (int i = 0; i < 6; i++) {
                        scene.actor(Math.cos(i), Math.sin(i))
                                .possess(go, Scene.WALK)
                                .board()
                                .set(Scene.SPOT, new Vec(-3 * Math.cos(i), -3 * Math.sin(i)));
                    }
                    return scene.test.dt(1.0 / hertz);
                })
                .restores();
    }

    @Test
    void resultsDependNeitherOnTheCellsOfTheIndexNorOnFarAgents() {
        List<Vec> expected = melee(0, 0);
        assertThat(melee(0.9, 0)).isEqualTo(expected);
        assertThat(melee(3.9, 0)).isEqualTo(expected);
        assertThat(melee(0, 30)).isEqualTo(expected);
    }

    /** The first search of about a size sets the size of the cells for the others. */
    private static List<Vec> melee(double firstSearch, int strangers) {
        Scene scene = Scene.open();

        for (int i = 0; i < strangers; i++) {
            ActorOf<AiActor> stranger = scene.world.add(1000 + i, Scene.FOLK);
            scene.place(stranger, -500 - 37 * i, 900 + i);
            stranger.possess(Move.to(new Vec(-900, 900)), Walk.speed(1).radius(0.1 + i));
        }
        List<Agent<?>> agents = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            ActorOf<AiActor> actor = scene.world.add(i + 1, Scene.FOLK);
            scene.place(actor, 3 * Math.cos(i), 3 * Math.sin(i));
            agents.add(actor.possess(
                    Scene.thenIdle(Move.to(new Vec(i % 3, 0))), Walk.speed(2).radius(0.2 + i % 4 * 0.1)));
        }
        List<AiActor> found = new ArrayList<>();
        if (firstSearch > 0) {
            scene.test.beforeEach(update -> scene.world.findActors(new Vec(), firstSearch, found));
        }
        scene.test.run(4);
        return agents.stream().map(Scene::position).toList();
    }
}
