package dev.vigil.movement;

import static dev.vigil.agent.Behaviors.sequence;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WanderTest {
    private record Rest(double time, Vec place, double seconds) {}

    private static List<Rest> rests(Scene scene, Wander wander, double u, double v) {
        List<Rest> rests = new ArrayList<>();
        Behavior<Object> listen = Behaviors.task("listen", context -> {
            AiEvent event = context.nextEvent(Wander.RESTING);
            if (event != null) {
                Vec place = new Vec();
                event.point(place);
                rests.add(new Rest(context.world().time(), place, event.number()));
            }
            return context.sleepUntil(Wander.RESTING);
        });
        scene.once(u, v, Scene.both(wander, listen));
        return rests;
    }

    @Test
    void onALeashItStaysInRangeOfHomeAndSendsAnEventForEachRest() {
        Scene scene = Scene.room(30, 30);
        List<Rest> rests = rests(scene, Move.wander(3).resting(0.5, 1), 15, 15);
        Agent<?> agent = scene.world.agents().get(0);
        scene.test.trace();
        scene.test.dt(0.05).beforeEach(update -> {
            Rest last = rests.isEmpty() ? null : rests.get(rests.size() - 1);
            if (last != null && scene.world.time() < last.time + last.seconds - 0.1) {
                assertThat(Scene.position(agent)).isEqualTo(last.place);
            }
        });
        scene.test.run(120);
        assertThat(rests).hasSizeGreaterThan(40).allSatisfy(rest -> {
            assertThat(rest.place.distanceTo(new Vec(15, 15))).isLessThanOrEqualTo(3);
            assertThat(rest.seconds).isBetween(0.5, 1.0);
        });
        assertThat(scene.reasonsForPlans().size() - rests.size()).isBetween(0, 1);
    }

    @Test
    void driftingItGoesInRangeOfEachLastPointAndLeavesHome() {
        Scene scene = Scene.open();
        List<Rest> rests = rests(scene, Move.wander(3).drifting().resting(0, 0), 0, 0);
        scene.test.dt(0.05).run(120);
        for (int i = 1; i < rests.size(); i++) {
            assertThat(rests.get(i).place.distanceTo(rests.get(i - 1).place)).isLessThanOrEqualTo(3 + 1e-9);
        }
        assertThat(rests).anyMatch(rest -> rest.place.length() > 6);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 144})
    void itVisitsTheSamePointsAtAnyFrameRate(int hz) {
        List<List<Rest>> runs = new ArrayList<>();
        for (int rate : new int[] {60, hz}) {
            Scene scene = Scene.of(Scene.ROOMS);
            runs.add(rests(scene, Move.wander(5), 5.5, 2.5));
            scene.test.dt(1.0 / rate).run(40);
        }
        for (int i = 0; i < 5; i++) {
            Rest expected = runs.get(0).get(i);
            assertThat(runs.get(1).get(i).place.distanceTo(expected.place)).isLessThan(1e-6);
            assertThat(runs.get(1).get(i).time).isCloseTo(expected.time, within(0.1 * (i + 1)));
        }
    }

    @Test
    void itFailsIfItIsCutOffFromHomeAndRefusesNonsense() {
        Scene scene = Scene.of("...#......");
        Agent<?> agent = scene.once(9.5, 0.5, Move.wander(2));
        scene.movement.setHome(agent, new Pose().at(0.5, 0.5));
        scene.fails(agent, MoveFailure.UNREACHABLE);
        assertThatThrownBy(() -> Move.wander(0)).hasMessageContaining("range");
        assertThatThrownBy(() -> Move.wander(1).resting(2, 1)).hasMessageContaining("longest rest");
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 60, 144})
    void itReturnsHomeFacingAsItDid(int hz) {
        Scene scene = Scene.of(Scene.ROOMS);
        Agent<?> agent =
                scene.once(0, 0, sequence(Move.to(new Vec(6.5, 2.5)), Move.home()), Scene.WALK.turnRateDegrees(180));
        agent.actor().setPose(new Pose().at(2.5, 2.5).facing(0, -1));
        scene.test.dt(1.0 / hz);
        assertThat(scene.succeeds(agent)).isGreaterThan(5);
        assertThat(scene.distance(agent, 2.5, 2.5)).isLessThan(1e-6);
        assertThat(scene.degrees(agent)).isCloseTo(-90, within(1e-6));
    }

    @Test
    void aNewHomeTurnsAReturnThatIsUnderWay() {
        Scene scene = Scene.open();
        Agent<?> agent = scene.once(0, 0, Move.home());
        scene.movement.setHome(agent, new Pose().at(100, 0));
        scene.test.run(1);
        scene.movement.setHome(agent, new Pose().at(2, 2).facing(-1, 0));
        assertThat(scene.succeeds(agent)).isLessThan(2.1);
        assertThat(scene.distance(agent, 2, 2)).isLessThan(1e-6);
    }

    @Test
    void itDoesNotWalkRoundALongWallToAPointJustBehindIt() {
        String open = (".".repeat(40) + "\n").repeat(4);
        Scene scene = Scene.of(open + "#".repeat(39) + ".\n" + open);
        List<Rest> rests = rests(scene, Move.wander(4).resting(0, 0), 5, 3.5);
        Agent<?> agent = scene.world.agents().get(0);
        scene.test
                .dt(0.1)
                .beforeEach(update -> assertThat(scene.distance(agent, 5, 3.5)).isLessThan(4.01));
        scene.test.run(100);
        assertThat(rests.stream().map(Rest::place).distinct()).hasSizeGreaterThan(30);
    }
}
