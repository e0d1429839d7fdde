package dev.vigil.movement;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.sequence;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Space;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import dev.vigil.testkit.Allocation;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlanningTest {
    private final Scene scene = Scene.of(Scene.ROOMS);

    @Test
    void aPathIsPlannedAgainWhenADoorOnItShutsAndNotForAnother() {
        scene.test.trace();
        Agent<?> agent = scene.once(1.5, 0.5, Move.to(new Vec(7.5, 0.5)));
        scene.test.run(0.3);
        scene.grid().setCell(0, 4, GridCell.WALL);
        scene.test.run(0.3);
        scene.grid().setCell(4, 0, GridCell.WALL);
        assertThat(scene.succeeds(agent)).isGreaterThan(5);
        assertThat(scene.reasonsForPlans()).containsExactly("new goal", "ground changed");
    }

    @Test
    void aMoveFailsWhenItsLastDoorShuts() {
        Agent<?> agent = scene.once(1.5, 0.5, Move.to(new Vec(7.5, 0.5)));
        scene.test.run(0.5);
        scene.grid().setCell(4, 0, GridCell.WALL);
        scene.grid().setCell(4, 4, GridCell.WALL);
        assertThat(scene.fails(agent, MoveFailure.UNREACHABLE)).isLessThan(0.55);
    }

    @Test
    void aWalkerGetsOutOfADoorThatShutsOnIt() {
        Agent<?> agent = scene.once(1.5, 0.5, Move.to(new Vec(7.5, 0.5)));
        scene.test.run(1.4);
        scene.grid().setCell(4, 0, GridCell.WALL);
        scene.succeeds(agent);
        assertThat(scene.distance(agent, 7.5, 0.5)).isZero();
    }

    @Test
    void underACapRequestsAreServedInTurnHoweverOftenOneAgentAsks() {
        scene.movement.searchBudget(1);
        List<TraceRecord> trace = scene.test.trace();
        Agent<?> fickle = scene.once(0.5, 0.5, Move.to(new Vec(7.5, 2.5)));
        for (int i = 1; i < 4; i++) {
            scene.once(0.5, 0.5 + i, Move.to(new Vec(7.5, 2.5)));
        }
        scene.test.beforeEach(update -> fickle.interrupt("a whim")).step();
        assertThat(scene.world.agents().get(3).explain()).contains("a request for a path", "number 3 of 3 waiting");
        assertThat(scene.movement.parts().queue.lastWork()).isPositive();
        scene.test.step(4);
        List<TraceRecord> plans =
                trace.stream().filter(MoveRecord.Planned.class::isInstance).toList();
        assertThat(plans)
                .map(record -> scene.world.actors().indexOf(record.actor()))
                .containsExactly(0, 1, 2, 3, 0);
        assertThat(plans).map(TraceRecord::time).doesNotHaveDuplicates();
    }

    @Test
    void aRequestEndsWithItsTaskAndWaitingIsNotBeingStuck() {
        scene.movement.searchBudget(1);
        for (int i = 0; i < 8; i++) {
            scene.once(0.5, 0.5, Move.to(new Vec(2.5, 0.5)), Walk.speed(2));
        }
        scene.test.trace();
        scene.test.dt(1).step();
        scene.world.agents().get(1).setBehavior(idle());
        scene.world.agents().get(2).actor().remove();
        assertThat(scene.succeeds(scene.world.agents().get(6))).isEqualTo(7);
        assertThat(scene.reasonsForPlans()).hasSize(6);
    }

    @Test
    void pathsAreExplainedAndDrawn() {
        Agent<?> agent = scene.once(3.5, 2.5, Move.to(new Vec(5.5, 2.5)));
        scene.test.step();
        assertThat(agent.explain()).contains("move to (5.5, 2.5)", "holds a path to (5.5, 2.5), ", " to go");
        List<Vec> ends = new ArrayList<>();
        List<Double> radii = new ArrayList<>();
        scene.world.draw(new DebugDraw() {
            @Override
            public boolean scenery(String name, long revision) {
                return false;
            }

            @Override
            public void line(Vec from, Vec to, int color) {
                assertThat(from).isEqualTo(ends.isEmpty() ? Scene.position(agent) : ends.get(ends.size() - 1));
                ends.add(new Vec().set(to));
            }

            @Override
            public void circle(Vec center, double radius, int color) {
                radii.add(radius);
            }

            @Override
            public void text(Vec at, String text, int color) {}
        });
        assertThat(ends).hasSizeGreaterThan(2).endsWith(new Vec(5.5, 2.5));
        assertThat(radii).containsExactly(0.3);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5})
    void aMovingAgentSleepsAndKeepsItsSpeedAtAnyRateOfThinking(double interval) {
        int[] ticks = {0};
        Agent<?> agent = scene.once(0.5, 0.5, new MoveTask<Object>("count", MoveOptions.create()) {
            @Override
            protected Status tick(TaskContext<Object> context, Trip trip) {
                ticks[0]++;
                trip.goTo(trip.scratch().set(8.5, 0.5));
                return trip.awaitArrival(context);
            }
        });
        agent.thinkEvery(interval);
        double start = scene.test.runUntil(() -> ticks[0] == 1, 1);
        assertThat(scene.succeeds(agent) - start).isBetween(3.99, 4.02 + interval);
        assertThat(ticks[0]).isEqualTo(2);
    }

    @Test
    void aWarmUpdateAllocatesNothingEvenWhenItPlansAgain() {
        Scene busy = new Scene(
                Movement.on(Scene.grid(Scene.ROOMS, Space.XY)).searchBudget(60).mover(Cart.class, Cart.MOVER));
        Walk walk = Walk.speed(4).radius(0.3).turnRateDegrees(3600);
        Behavior<Object> patrol = Move.along(Route.loop(new Vec(0.5, 2.5), new Vec(10.5, 0.5), new Vec(8.5, 2.5)));
        Behavior<Object> errand =
                sequence(Move.to(new Vec(1.5, 3.5)), Move.lookAround(0.5, 360), Move.to(new Vec(7.5, 0.5)));
        Cart cart = new Cart(0.5, 0.5);
        busy.world.add(cart, Cart.POSE, Scene.FOLK).possess(patrol, walk);
        for (int i = 0; i < 12; i++) {
            Behavior<Object> behavior = i % 3 == 0 ? patrol : i % 3 == 1 ? errand : Move.chase(Scene.TARGET);
            busy.actor(0.5 + i % 4, 0.5 + i % 5)
                    .possess(behavior, walk)
                    .board()
                    .set(Scene.TARGET, busy.world.actors().get(i));
        }
        long[] work = {0};
        Runnable play = () -> {
            for (int update = 0; update < 3000; update++) {
                busy.grid().setCell(4, 0, update % 100 < 50 ? GridCell.WALL : GridCell.OPEN);
                busy.world.update(1 / 60.0);
                cart.roll(busy.grid(), 1 / 60.0);
                work[0] += busy.movement.parts().queue.lastWork();
            }
        };
        for (int i = 0; i < 5; i++) {
            play.run();
        }
        work[0] = 0;
        assertThat(Allocation.bytes(play)).isZero();
        assertThat(work[0]).isGreaterThan(3000);
    }
}
