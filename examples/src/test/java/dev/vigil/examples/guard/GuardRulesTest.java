package dev.vigil.examples.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.Route;
import dev.vigil.perception.Noise;
import dev.vigil.perception.Perception;
import dev.vigil.statetree.TransitionTaken;
import dev.vigil.testkit.Sweep;
import dev.vigil.testkit.TestWorld;
import java.util.List;
import org.junit.jupiter.api.Test;

class GuardRulesTest {
    private static final Vec POST = new Vec(0.5, 0.5);
    private static final Vec IN_VIEW = new Vec(5.5, 0.5);
    private static final Vec BEHIND_THE_WALL = new Vec(5.5, 9.5);
    private static final Vec ACROSS_THE_PIT = new Vec(7.5, 2.5);
    private static final Vec IN_THE_CELL = new Vec(0.5, 9.5);

    /** A guard at its post, facing along the top row, and a player that the test puts where it likes. */
    private static final class Yard {
        final AiWorld world = GuardAi.world(new GridNavigator(GridMap.ofRows("""
                ................
                ......~~~.......
                ......~.~.......
                ......~~~.......
                ................
                ###############.
                ................
                ................
                ##..............
                .#..............
                """), Space.XY), 1);
        final TestWorld test = new TestWorld(world);
        final AiActor player = world.add(Faction.of("intruders"));
        final Agent<Guard> guard;

        Yard(Vec... route) {
            guard = GuardAi.spawn(world, new Guard(POST, Route.loop(route)));
            put(BEHIND_THE_WALL);
        }

        void put(Vec place) {
            player.setPose(new Pose().at(place.x, place.y));
        }

        void clatter(Vec place) {
            world.system(Perception.class).emit(Noise.of("clatter"), place, null);
        }

        double until(String state, double limit) {
            return test.runUntil(() -> guard.isRunning(state), limit);
        }

        double distanceTo(Vec place) {
            return guard.actor().position(new Vec()).distanceTo(place);
        }

        List<String> states() {
            return test.trace().stream()
                    .filter(TransitionTaken.class::isInstance)
                    .map(record -> ((TransitionTaken) record).to().get(0))
                    .toList();
        }
    }

    private static Yard started(Vec... route) {
        Yard yard = new Yard(route);
        yard.test.trace();
        yard.test.step();
        return yard;
    }

    @Test
    void aGuardWalksItsRoute() {
        Yard yard = started(IN_VIEW, POST);
        yard.test.runUntil(() -> yard.distanceTo(IN_VIEW) < 0.1, 3);
        yard.test.runUntil(() -> yard.distanceTo(POST) < 0.1, 3);
        assertThat(yard.states()).containsExactly("patrol");
    }

    @Test
    void aTargetStartsAChaseFromPatrol() {
        Yard yard = started(POST);
        yard.put(IN_VIEW);
        yard.test.step();
        assertThat(yard.states()).containsExactly("patrol", "chase");
    }

    @Test
    void aTargetStartsAChaseFromInvestigate() {
        Yard yard = started(POST);
        yard.clatter(IN_VIEW);
        yard.test.step();
        yard.put(IN_VIEW);
        yard.test.step();
        assertThat(yard.states()).containsExactly("patrol", "investigate", "chase");
    }

    @Test
    void aSoundOnPatrolIsInvestigatedWhereItWasMade() {
        Yard yard = started(POST);
        yard.clatter(IN_VIEW);
        yard.until("look around", 3);
        assertThat(yard.distanceTo(IN_VIEW)).isLessThan(0.01);
        yard.until("patrol", 3.1);
        assertThat(yard.states()).containsExactly("patrol", "investigate", "patrol");
    }

    @Test
    void aSecondSoundIsGoneToWheneverInTheInvestigationItComes() {
        Vec second = new Vec(12.5, 4.5);
        for (int update = 1; update < 300; update += 7) {
            Yard yard = started(POST);
            yard.clatter(IN_VIEW);
            yard.test.step(update);
            yard.clatter(second);
            yard.test.runUntil(() -> yard.distanceTo(second) < 0.01, 7);
            assertThat(yard.states()).containsExactly("patrol", "investigate");
        }
    }

    @Test
    void aSoundDoesNotEndAChase() {
        Yard yard = started(POST);
        yard.put(IN_VIEW);
        yard.test.step();
        yard.clatter(POST);
        yard.test.run(5);
        assertThat(yard.states()).containsExactly("patrol", "chase");
    }

    @Test
    void aChaseEndsExactlyWhenSightIsForgotten() {
        Yard yard = started(POST);
        yard.put(IN_VIEW);
        yard.test.step();
        yard.put(BEHIND_THE_WALL);
        double lost = yard.test.step().world().time();
        assertThat(yard.until("investigate", 4) - lost).isCloseTo(GuardAi.EYES.forgetAfter(), within(1e-9));
    }

    @Test
    void aChaserGoesToTheLastSeenPlaceAndNotToTheTarget() {
        Yard yard = started(POST);
        yard.put(IN_VIEW);
        yard.test.step();
        yard.put(BEHIND_THE_WALL);
        yard.test.run(2.5);
        Vec believed = new Vec();
        assertThat(yard.guard.locate(yard.player, believed)).isTrue();
        assertThat(believed).isEqualTo(IN_VIEW);
        assertThat(yard.guard.isRunning("chase")).isTrue();
        assertThat(yard.distanceTo(IN_VIEW)).isLessThan(0.01);
        yard.until("look around", 1);
        assertThat(yard.distanceTo(IN_VIEW)).isLessThan(0.01);
    }

    @Test
    void anUnreachableTargetIsWatchedFromNearbyAndChasedOnceItCanBeReached() {
        Yard yard = started(POST);
        yard.put(ACROSS_THE_PIT);
        yard.test.run(5);
        assertThat(yard.guard.perceives(yard.player)).isTrue();
        assertThat(yard.distanceTo(ACROSS_THE_PIT)).isLessThan(2);
        assertThat(yard.states()).containsExactly("patrol", "chase", "wait");
        yard.put(new Vec(7.5, 4.5));
        yard.test.step();
        assertThat(yard.states()).containsExactly("patrol", "chase", "wait", "chase");
    }

    @Test
    void aTargetThatIsLostWhileOutOfReachEndsTheWait() {
        Yard yard = started(POST);
        yard.put(ACROSS_THE_PIT);
        yard.test.run(5);
        yard.put(BEHIND_THE_WALL);
        yard.test.run(4);
        assertThat(yard.states()).containsExactly("patrol", "chase", "wait", "investigate", "patrol");
    }

    @Test
    void anUnreachableSoundEndsTheInvestigation() {
        Yard yard = started(POST);
        yard.clatter(IN_THE_CELL);
        yard.test.run(1);
        assertThat(yard.states()).containsExactly("patrol", "investigate", "patrol");
    }

    @Test
    void aSoundThatKeepsMovingDoesNotHoldTheInvestigationOpen() {
        Yard yard = started(POST);
        yard.test.beforeEach(update -> yard.clatter(new Vec(update / 30 % 2 == 0 ? 0.5 : 12.5, 4.5)));
        yard.test.run(21);
        assertThat(yard.states()).startsWith("patrol", "investigate", "patrol");
    }

    @Test
    void aPatrolWithNoValidPointTriesAtMostOnceAnUpdateAndStaysAlert() {
        for (Yard yard : List.of(started(), started(IN_THE_CELL, ACROSS_THE_PIT))) {
            yard.test.run(2);
            assertThat(yard.states()).containsOnly("patrol").hasSizeLessThanOrEqualTo(yard.test.updates() + 1);
            assertThat(yard.distanceTo(POST)).isZero();
            yard.put(IN_VIEW);
            yard.until("chase", 0.05);
        }
    }

    private static Yard wholeStory() {
        Yard yard = new Yard(POST, new Vec(1.5, 0.5));
        yard.test
                .dt(0.2)
                .before(3, () -> yard.clatter(IN_VIEW))
                .before(6, () -> yard.put(IN_VIEW))
                .before(9, () -> yard.put(BEHIND_THE_WALL));
        return yard;
    }

    @Test
    void theWholeStorySurvivesInterruptionsAndRestoresInEveryUpdate() {
        Yard yard = wholeStory();
        yard.test.trace();
        yard.test.step(45);
        assertThat(yard.states()).containsExactly("patrol", "investigate", "chase", "investigate", "patrol");
        new Sweep(45, () -> wholeStory().test).interruptions().restores();
    }
}
