package dev.vigil.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.space.SlotKnowledge;
import dev.vigil.agent.internal.spi.WorldInternals;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChaseTest {
    private final Scene.Eyes eyes = new Scene.Eyes();
    private final Scene scene = Scene.open(eyes);
    private final AiActor quarry = scene.actor(5, 0);

    private Agent<?> chaser(Travel chase) {
        Agent<?> agent = scene.once(0, 0, chase);
        agent.board().set(Scene.TARGET, quarry);
        return agent;
    }

    @Test
    void followsATargetThatItPerceivesAndNeverSucceeds() {
        Agent<?> agent = chaser(Move.chase(Scene.TARGET).within(1));
        scene.test.run(5);
        assertThat(agent.actor().distanceTo(quarry)).isBetween(0.99, 1.0);
        scene.place(quarry, 5, 0.05);
        scene.test.run(1);
        assertThat(agent.actor().distanceTo(quarry)).isLessThanOrEqualTo(1);
        scene.place(quarry, 5, 6);
        scene.test.run(5);
        assertThat(agent.actor().distanceTo(quarry)).isBetween(0.99, 1.0);
        assertThat(agent.isRunning("chase target")).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 0.3", "0, 0.1, 0.1", "0, 1, 1", "0.4, 0, 0.7", "0.4, 0.1, 0.7", "0.4, 1, 1"})
    void stopsAtTheAcceptanceRadiusAsFarAsTheBodiesAllow(double targetRadius, double acceptance, double expected) {
        AiActor target = targetRadius == 0
                ? quarry
                : scene.actor(5, 0).possess(Walk.speed(1).radius(targetRadius)).actor();
        Agent<?> agent = chaser(Move.chase(Scene.TARGET).within(acceptance));
        agent.board().set(Scene.TARGET, target);
        scene.test.run(5);
        assertThat(agent.actor().distanceTo(target)).isCloseTo(expected, within(1e-3));
        assertThat(scene.degrees(agent)).isCloseTo(0, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({"0.3, 0", "0.3, 0.1", "0.5, 0", "0.75, 0", "0.75, 0.1", "1.5, 0", "1.5, 0.1"})
    void aTargetInACornerIsChasedAsNearAsTheBodyFits(double radius, double acceptance) {
        Scene room = Scene.of("#########\n" + "#........\n".repeat(8));
        Agent<?> agent = room.once(
                6, 6, Move.chase(Scene.TARGET).within(acceptance), Walk.speed(2).radius(radius));
        agent.board().set(Scene.TARGET, room.actor(1.05, 1.05));
        room.test.run(6);
        assertThat(agent.isRunning("chase target")).isTrue();
        assertThat(room.distance(agent, 1, 1)).isLessThan(2 * radius);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void goesToTheLastKnownPositionAndWaitsThereEvenOnceItIsForgotten(boolean remembers) {
        Agent<?> agent = chaser(Move.chase(Scene.TARGET).within(1));
        scene.test.step();
        eyes.sees = false;
        eyes.remembers = remembers;
        scene.place(quarry, 5, 9);
        scene.test.run(10);
        assertThat(scene.distance(agent, 5, 0)).isZero();
        assertThat(agent.explain()).contains("chase target", "last known at (5, 0)");
        eyes.sees = true;
        scene.test.run(5);
        assertThat(agent.actor().distanceTo(quarry)).isLessThanOrEqualTo(1);
    }

    @Test
    void failsIfItHasNeverLocatedTheTarget() {
        eyes.sees = false;
        eyes.remembers = false;
        scene.fails(chaser(Move.chase(Scene.TARGET)), MoveFailure.TARGET_UNKNOWN);
    }

    @Test
    void failsWhenTheTargetIsRemoved() {
        Agent<?> agent = chaser(Move.chase(Scene.TARGET));
        scene.test.run(1);
        quarry.remove();
        scene.fails(agent, MoveFailure.NO_TARGET);
    }

    @Test
    void switchesToANewTarget() {
        Agent<?> agent = chaser(Move.chase(Scene.TARGET));
        scene.test.run(1);
        agent.board().set(Scene.TARGET, scene.actor(2, 9));
        scene.test.run(1);
        assertThat(scene.distance(agent, 2, 2)).isLessThan(1e-6);
    }

    /** Senses that say when they have news, and count the questions. */
    private static final class Glances implements SlotKnowledge {
        final Vec seen = new Vec(5, 0);
        int version;
        int asked;

        @Override
        public int version(int viewer, int other) {
            return version;
        }

        @Override
        public boolean isSureOf(int viewer, int other) {
            return true;
        }

        @Override
        public boolean locate(int viewer, int other, Vec out) {
            asked++;
            out.set(seen);
            return true;
        }
    }

    @Test
    void followingAndWatchingATargetAsksTheSensesOnceForEachPieceOfNews() {
        Glances glances = new Glances();
        WorldInternals.of(scene.world).answerForHostiles(glances);
        Agent<?> agent = scene.against(
                quarry, 0, 0, Move.facing(Scene.TARGET, Move.chase(Scene.TARGET).within(1)));
        scene.test.run(3);
        assertThat(scene.distance(agent, 4, 0)).isLessThan(1e-3);

        glances.seen.set(4, 4);
        glances.version++;
        scene.test.run(3);
        assertThat(scene.distance(agent, 4, 3)).isLessThan(1e-3);
        assertThat(scene.degrees(agent)).isCloseTo(90, within(0.1));
        assertThat(glances.asked).isEqualTo(2);
    }

    @Test
    void failsWhenTheTargetGetsWhereThereIsNoWayUnlessToldToGoAsNearAsItCan() {
        Scene rooms = Scene.of(Scene.ROOMS);
        AiActor climber = rooms.actor(7.5, 2.5);
        Agent<?> strict = rooms.once(0.5, 0.5, Move.chase(Scene.TARGET));
        Agent<?> dogged = rooms.once(0.5, 4.5, Move.chase(Scene.TARGET).asNearAsPossible());
        strict.board().set(Scene.TARGET, climber);
        dogged.board().set(Scene.TARGET, climber);
        rooms.test.run(1);
        rooms.place(climber, 10.5, 0.5);
        rooms.fails(strict, MoveFailure.UNREACHABLE);
        rooms.test.run(10);
        assertThat(dogged.actor().distanceTo(climber)).isBetween(1.5, 2.0);
        rooms.grid().setCell(9, 0, GridCell.OPEN);
        rooms.test.run(5);
        assertThat(dogged.actor().distanceTo(climber)).isLessThanOrEqualTo(0.6);
    }

    @Test
    void plansAgainOnlyWhenTheGoalHasMovedEnough() {
        scene.test.trace();
        scene.place(quarry, 40, 0);
        chaser(Move.chase(Scene.TARGET));
        scene.test.beforeEach(update -> scene.place(quarry, 40, update / 60.0)).run(5);
        assertThat(scene.reasonsForPlans()).containsExactly("new goal");
        scene.test.run(3);
        assertThat(scene.reasonsForPlans()).containsExactly("new goal", "goal moved");
    }

    @Test
    void tailsASlowerTargetWithoutPlanningInEveryUpdate() {
        scene.test.trace();
        Agent<?> agent = chaser(Move.chase(Scene.TARGET).within(1.5));
        agent.thinkEvery(1);
        scene.test
                .beforeEach(update -> scene.place(quarry, 5 + update / 60.0, 0))
                .run(8);
        scene.test.trace().clear();
        for (int i = 0; i < 120; i++) {
            scene.test.step();
            assertThat(agent.actor().distanceTo(quarry)).isBetween(1.45, 1.5);
        }
        assertThat(scene.reasonsForPlans()).hasSizeBetween(1, 10);
    }
}
