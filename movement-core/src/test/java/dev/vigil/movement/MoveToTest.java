package dev.vigil.movement;

import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveToTest {
    private final Scene rooms = Scene.of(Scene.ROOMS);
    private final Scene open = Scene.open();

    @ParameterizedTest
    @EnumSource(Space.class)
    void goesRoundAWallToThePointInEverySpace(Space space) {
        Scene scene = new Scene(Movement.on(Scene.grid(Scene.ROOMS, space)));
        Agent<?> agent = scene.once(1.5, 2.5, Move.to(scene.at(7.5, 2.5)));
        assertThat(scene.succeeds(agent)).isBetween(3.5, 4.5);
        assertThat(Scene.position(agent)).isEqualTo(scene.at(7.5, 2.5));
        assertThat(scene.world.leaseCount()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 20, 60, 144})
    void keepsItsSpeedRoundCornersAtAnyFrameRate(int hertz) {
        Scene fine = Scene.of(Scene.ROOMS);
        Agent<?> model = fine.once(1.5, 2.5, Move.to(new Vec(7.5, 2.5)));
        Agent<?> agent = rooms.once(1.5, 2.5, Move.to(new Vec(7.5, 2.5)));
        fine.test.dt(0.001).run(3);
        rooms.test.dt(1.0 / hertz).run(3);
        assertThat(Scene.position(agent).distanceTo(Scene.position(model))).isLessThan(1e-6);
        assertThat(Scene.position(agent).x).isBetween(5.0, 7.4);
    }

    @Test
    void stopsJustInsideTheAcceptanceRadius() {
        Agent<?> agent = open.once(0, 0, Move.to(new Vec(10, 0)).within(2));
        open.succeeds(agent);
        assertThat(open.distance(agent, 10, 0)).isBetween(1.999, 2.0);
    }

    @Test
    void theFarSideOfAWallIsNotWithinTheRadius() {
        Agent<?> agent = rooms.once(3.5, 2.5, Move.to(new Vec(5.5, 2.5)).within(2.1));
        rooms.succeeds(agent);
        assertThat(Scene.position(agent).x).isGreaterThan(4.5);
    }

    @Test
    void aGoalThatCannotBeStoodOnIsReachedFromWithinTheRadius() {
        Agent<?> near = rooms.once(0.5, 2.5, Move.to(new Vec(4.5, 2.5)).within(1));
        rooms.succeeds(near);
        assertThat(rooms.distance(near, 4.5, 2.5)).isLessThanOrEqualTo(1);
        rooms.fails(rooms.once(0.5, 0.5, Move.to(new Vec(4.5, 2.5)).within(0.5)), MoveFailure.UNREACHABLE);
    }

    @Test
    void failsWithoutMovingIfUnreachable() {
        Agent<?> agent = rooms.once(1.5, 2.5, Move.to(new Vec(10.5, 0.5)));
        assertThat(rooms.fails(agent, MoveFailure.UNREACHABLE)).isLessThan(0.04);
        assertThat(rooms.distance(agent, 1.5, 2.5)).isZero();
    }

    @Test
    void goesAsNearAsItCanIfAsked() {
        Agent<?> agent = rooms.once(1.5, 2.5, Move.to(new Vec(10.5, 0.5)).asNearAsPossible());
        rooms.succeeds(agent);
        assertThat(rooms.distance(agent, 10.5, 0.5)).isBetween(1.5, 2.0);
    }

    @Test
    void failsIfItsKeyIsUnsetAtTheStartOrLater() {
        open.fails(open.once(0, 0, Move.to(Scene.SPOT)), MoveFailure.NO_TARGET);
        open.fails(open.once(0, 5, Move.to(Scene.TARGET)), MoveFailure.NO_TARGET);
        Agent<?> agent = open.once(0, 9, Move.to(Scene.SPOT));
        agent.board().set(Scene.SPOT, new Vec(9, 9));
        open.test.run(1);
        agent.board().clear(Scene.SPOT);
        open.fails(agent, MoveFailure.NO_TARGET);
        open.test.run(1);
        assertThat(open.distance(agent, 2, 9)).isLessThan(1e-6);
    }

    @Test
    void followsItsKeyWhenItChanges() {
        Agent<?> agent = open.once(0, 0, Move.to(Scene.SPOT));
        agent.board().set(Scene.SPOT, new Vec(9, 0));
        open.test.run(1);
        agent.board().set(Scene.SPOT, new Vec(2, 4));
        assertThat(open.succeeds(agent)).isCloseTo(3, within(0.04));
        assertThat(open.distance(agent, 2, 4)).isZero();
    }

    @Test
    void endsOnTheNewPointAfterAChangeTooSmallToPlanFor() {
        Agent<?> agent = open.once(0, 0, Move.to(Scene.SPOT));
        agent.board().set(Scene.SPOT, new Vec(9, 0));
        open.test.run(1);
        agent.board().set(Scene.SPOT, new Vec(9, 0.1));
        open.succeeds(agent);
        assertThat(open.distance(agent, 9, 0.1)).isZero();
    }

    @Test
    void catchesUpWithAPointOrAnActorThatNeverStopsMoving() {
        AiActor quarry = open.actor(3, 9);
        Agent<?> toPoint = open.once(0, 0, Move.to(Scene.SPOT).within(1));
        Agent<?> toActor = open.once(0, 9, Move.to(Scene.TARGET).within(1));
        toActor.board().set(Scene.TARGET, quarry);
        open.test.beforeEach(update -> {
            toPoint.board().set(Scene.SPOT, new Vec(3 + update / 60.0, 0));
            open.place(quarry, 3 + update / 60.0, 9);
        });
        assertThat(open.succeeds(toPoint)).isCloseTo(2, within(0.1));
        assertThat(open.succeeds(toActor)).isCloseTo(2, within(0.1));
    }

    @Test
    void takesItsSpeedFromTheOptions() {
        Agent<?> runner = open.once(0, 0, Move.to(new Vec(50, 0)).speed(5));
        Agent<?> creeper = open.once(0, 5, Move.to(new Vec(50, 5)).speedFactor(0.5));
        open.test.run(2);
        assertThat(Scene.position(runner).x).isCloseTo(10, within(1e-6));
        assertThat(Scene.position(creeper).x).isCloseTo(2, within(1e-6));
    }

    @Test
    void keepsOutOfAnArea() {
        Agent<?> agent = rooms.once(3.5, 0.5, Move.to(new Vec(5.5, 0.5)).avoiding(Area.box(4, 0, 1, 1)));
        assertThat(rooms.succeeds(agent)).isGreaterThan(4);
    }

    @ParameterizedTest
    @EnumSource(Space.class)
    void turnsAtItsRateWithoutSlowing(Space space) {
        Scene scene = new Scene(Movement.on(Navigator.open(space)));
        Agent<?> agent =
                scene.once(0, 0, Move.to(scene.at(0, -9)), Walk.speed(2).turnRateDegrees(60));
        scene.test.run(1);
        assertThat(scene.degrees(agent)).isCloseTo(-60, within(1e-6));
        assertThat(scene.distance(agent, 0, -2)).isLessThan(1e-6);
        scene.test.run(1);
        assertThat(scene.degrees(agent)).isCloseTo(-90, within(1e-6));
    }

    @Test
    void staysOnOpenGroundWhenItsGoalIsInTheAir() {
        Scene scene = new Scene(Movement.on(Navigator.open(Space.Y_UP)));
        Agent<?> agent = scene.once(0, 0, Move.to(new Vec(3, 2, 4)));
        scene.succeeds(agent);
        assertThat(Scene.position(agent)).isEqualTo(new Vec(3, 0, 4));
    }

    @Test
    void arrivesThirtyMillionUnitsFromTheOrigin() {
        Scene far =
                new Scene(Movement.on(new GridNavigator(GridMap.ofRows(Scene.ROOMS), Space.XY, 1, new Vec(3e7, 3e7))));
        Agent<?> agent = far.once(
                3e7 + 1.5, 3e7 + 2.5, Move.to(new Vec(3e7 + 7.5, 3e7 + 2.5)).within(0.5));
        assertThat(far.succeeds(agent)).isBetween(3.3, 4.3);
        assertThat(far.distance(agent, 3e7 + 7.5, 3e7 + 2.5)).isBetween(0.49, 0.5);
    }

    @Test
    void standsStillWhileItsAgentIsPausedAndIsNotStuckForThat() {
        Agent<?> agent = open.once(0, 0, Move.to(new Vec(4, 0)));
        open.test.run(1);
        agent.pause();
        open.test.run(5);
        assertThat(open.distance(agent, 2, 0)).isLessThan(1e-6);
        agent.resume();
        assertThat(open.succeeds(agent)).isCloseTo(7, within(0.04));
    }

    @Test
    void plansAgainWhenTheGameMovesTheBody() {
        rooms.test.trace();
        Agent<?> agent = rooms.once(5.5, 4.5, Move.to(new Vec(7.5, 2.5)));
        rooms.test.run(0.2);
        rooms.place(agent.actor(), 1.5, 2.5);
        rooms.succeeds(agent);
        assertThat(rooms.reasonsForPlans()).containsExactly("new goal", "off its path");
    }

    @Test
    void ofTwoMovesAtOnceTheLaterIsObeyedAndTheEarlierGoesOnAfterIt() {
        Agent<?> agent =
                open.once(0, 0, Scene.both(Move.to(new Vec(8, 0)), sequence(waitSeconds(1), Move.to(new Vec(2, 2)))));
        open.test.run(1.5);
        assertThat(agent.explain()).contains("put off for a later task");
        open.test.runUntil(() -> open.distance(agent, 2, 2) == 0, 1);
        open.test.runUntil(() -> open.distance(agent, 8, 0) == 0, 4);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 60, 144})
    void lookAroundSweepsBothSidesAndEndsAsItBegan(int hertz) {
        Agent<?> agent = open.once(0, 0, Move.lookAround(2), Scene.WALK.turnRateDegrees(360));
        open.test.dt(1.0 / hertz).run(0.5);
        assertThat(open.degrees(agent)).isCloseTo(60, within(1e-6));
        open.test.run(1);
        assertThat(open.degrees(agent)).isCloseTo(-60, within(1e-6));
        assertThat(open.succeeds(agent)).isCloseTo(2 + 1.0 / hertz, within(1e-9));
        assertThat(open.degrees(agent)).isCloseTo(0, within(1e-6));
        assertThat(open.distance(agent, 0, 0)).isZero();
    }

    @Test
    void oneTaskCanWalkWhileAnotherLooksAround() {
        Agent<?> agent = open.once(0, 0, Scene.both(Move.to(new Vec(8, 0)), Move.lookAround(2, 180)));
        open.test.run(0.5);
        assertThat(open.degrees(agent)).isCloseTo(90, within(1e-6));
        assertThat(open.distance(agent, 1, 0)).isLessThan(1e-6);
    }

    @Test
    void lookAroundNarrowsItsArcToTheTurnRateAndEndsInTheMiddle() {
        Agent<?> agent = open.once(0, 0, Move.lookAround(1), Scene.WALK.turnRateDegrees(90));
        open.test.run(0.25);
        assertThat(open.degrees(agent)).isCloseTo(22.5, within(1e-3));
        open.test.run(0.5);
        assertThat(open.degrees(agent)).isCloseTo(-22.5, within(1e-3));
        open.succeeds(agent);
        assertThat(open.degrees(agent)).isCloseTo(0, within(1e-3));
    }
}
