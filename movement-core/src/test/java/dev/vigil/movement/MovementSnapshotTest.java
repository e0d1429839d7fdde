package dev.vigil.movement;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.sequence;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.RestoreOptions;
import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Checksum;
import dev.vigil.testkit.Sweep;
import dev.vigil.testkit.TestWorld;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MovementSnapshotTest {
    private static final Behavior<Object> PATROL =
            Move.along(Route.backAndForth(new Vec(3.5, 0.5), new Vec(10.5, 0.5), new Vec(5.5, 0.5), new Vec(5.5, 1.5))
                    .pausing(0.15));
    private static final Behavior<Object> ERRAND = Scene.both(
            Move.to(Scene.SPOT).speed(3),
            sequence(Move.lookAround(0.4), Move.to(new Vec(2.5, 0.5)).within(0.2)));
    private static final Behavior<Object> CHASE =
            Move.chase(Scene.TARGET).asNearAsPossible().avoiding(Area.circle(2, 3, 0.4));

    /** Every task, a crowd, a queue, doors, a pause, a slow thinker, a latecomer and a removal. */
    private static TestWorld busy(Space space, int budget) {
        Scene scene = new Scene(Movement.on(Scene.grid(Scene.ROOMS, space)).searchBudget(budget));
        Walk walk = Walk.speed(5).radius(0.3).turnRateDegrees(400);
        Agent<?> patrol = scene.actor(2.5, 0.5).possess(PATROL, walk);
        Agent<?> errand = scene.actor(2.5, 0.7).possess(ERRAND, walk);
        Agent<?> chaser = scene.actor(0.5, 3.5).possess(CHASE, walk);
        AiActor quarry = scene.actor(5.5, 3.5);
        errand.board().set(Scene.SPOT, scene.at(6.5, 0.5));
        chaser.board().set(Scene.TARGET, quarry);
        chaser.thinkEvery(0.25);
        return scene.test
                .dt(0.1)
                .before(4, () -> scene.grid().setCell(4, 4, GridCell.WALL))
                .before(6, () -> scene.place(quarry, 10.5, 0.5))
                .before(7, patrol::pause)
                .before(9, patrol::resume)
                .before(
                        11,
                        () -> scene.actor(3.5, 0.5)
                                .possess(PATROL, Walk.speed(7).radius(0.2)))
                .before(14, () -> scene.grid().setCell(9, 0, GridCell.OPEN))
                .before(17, () -> scene.grid().setCell(4, 4, GridCell.OPEN));
    }

    @ParameterizedTest
    @EnumSource(Space.class)
    void aRestoredWorldGoesOnExactly(Space space) {
        new Sweep(30, () -> busy(space, space == Space.XY ? 1 : 1000)).restores();
    }

    @Test
    void noInterruptionLeavesALeaseOrAnErrorBehind() {
        new Sweep(24, () -> busy(Space.XY, 1)).interruptions();
    }

    @Test
    void aGamesMoverSurvivesBothSweepsAndEndsStopped() {
        new Sweep(25, () -> {
                    Scene scene = new Scene(
                            Movement.on(Scene.grid(Scene.ROOMS, Space.XY)).mover(Cart.class, Cart.MOVER));
                    Cart cart = new Cart(2.5, 1.5);
                    scene.world.add(cart, Cart.POSE, Scene.FOLK).possess(PATROL, Scene.WALK);
                    for (Vec state : List.of(cart.position, cart.facing, cart.velocity, cart.wanted)) {
                        scene.test.gameState(() -> new Vec().set(state), state::set);
                    }
                    return scene.test
                            .dt(0.1)
                            .beforeEach(update -> cart.roll(scene.grid(), 0.1))
                            .whenStopped(() -> assertThat(cart.wanted).isEqualTo(new Vec()));
                })
                .restores()
                .interruptions();
    }

    @Test
    void anEmptyWorldGetsTheAgentsTheirSettingsAndTheDoors() {
        TestWorld original = busy(Space.XY, 1).step(4);
        ((GridNavigator) original.world().system(Movement.class).navigator()).setCell(4, 0, GridCell.PIT);
        Scene empty = Scene.of(Scene.ROOMS);
        empty.movement.searchBudget(1);
        empty.grid().setCell(0, 0, GridCell.WALL);
        RestoreOptions options = new RestoreOptions().behaviors(PATROL, ERRAND, CHASE);
        assertThat(empty.world.restore(original.world().save(), options).isExact())
                .isTrue();
        assertThat(List.of(
                        empty.grid().cell(0, 0),
                        empty.grid().cell(4, 0),
                        empty.grid().cell(4, 4)))
                .containsExactly(GridCell.OPEN, GridCell.PIT, GridCell.WALL);
        for (int i = 0; i < 30; i++) {
            original.world().update(0.1);
            empty.world.update(0.1);
            assertThat(empty.world.hash()).isEqualTo(original.world().hash());
        }
    }

    @Test
    void anAgentWhoseBehaviorChangedDropsItsPath() {
        Scene scene = Scene.open();
        Agent<?> agent = scene.actor(0, 0).possess(Behaviors.named("guard", Move.to(new Vec(9, 0))), Scene.WALK);
        scene.test.run(1);
        scene.world.restore(scene.world.save(), new RestoreOptions().behaviors(Behaviors.named("guard", idle())));
        scene.test.run(1);
        assertThat(scene.distance(agent, 2, 0)).isLessThan(1e-6);
    }

    @Test
    void aSnapshotOfAnotherGridOrOtherMoversIsRefusedAndChangesNothing() {
        byte[] snapshot = busy(Space.XY, 1).step(5).world().save();
        RestoreOptions options = new RestoreOptions().behaviors(PATROL, ERRAND, CHASE);
        assertThatThrownBy(() -> Scene.of("..\n..").world.restore(snapshot, options))
                .isInstanceOf(SnapshotException.class)
                .hasMessageContaining("11 by 5");
        Scene scene = new Scene(Movement.on(Scene.grid(Scene.ROOMS, Space.XY)).mover(Cart.class, Cart.MOVER));
        long hash = scene.world.hash();
        assertThatThrownBy(() -> scene.world.restore(snapshot, options)).hasMessageContaining("movers");
        assertThat(scene.world.hash()).isEqualTo(hash);
    }

    @Test
    void anotherMapOfTheSameSizeIsRefusedUnlessAcceptedAndThenPathsArePlannedAgain() {
        Behavior<Object> cross = Move.to(new Vec(5.5, 0.5));
        Scene old = Scene.of("......\n......");
        old.actor(0.5, 0.5).possess(cross, Scene.WALK);
        old.grid().setCell(0, 1, GridCell.WALL);
        byte[] snapshot = old.test.step(5).world().save();
        RestoreOptions options = new RestoreOptions().behaviors(cross);
        Scene patched = Scene.of("...#..\n......");
        assertThatThrownBy(() -> patched.world.restore(snapshot, options))
                .isInstanceOf(SnapshotException.class)
                .hasMessageContaining("other cells");

        patched.grid().acceptPatchedMap();
        assertThat(patched.world.restore(snapshot, options).notes())
                .containsExactly("the grid: its map has changed since the save");
        assertThat(patched.grid().cell(0, 1)).isEqualTo(GridCell.WALL);
        patched.test.trace();
        patched.test.step();
        assertThat(patched.reasonsForPlans()).containsExactly("ground changed");
        patched.test.run(4);
        assertThat(patched.distance(patched.world.agents().get(0), 5.5, 0.5)).isLessThan(1e-6);
    }

    @Test
    void aBodyThatIsTooLargeForTheNavigatorIsRefused() {
        Scene open = new Scene(Movement.on(Navigator.open(Space.XY)));
        open.actor(0, 0).possess(Walk.speed(1).radius(40));
        byte[] snapshot = open.world.save();
        Navigator narrow = new Navigator() {
            @Override
            public Space space() {
                return Space.XY;
            }

            @Override
            public void findPath(PathRequest request, NavPath out) {}

            @Override
            public boolean moveAlong(Vec from, Vec to, double radius, Vec out) {
                return Scene.of("..").grid().moveAlong(from, to, radius, out);
            }
        };
        Scene scene = new Scene(Movement.on(narrow));
        assertThatThrownBy(() -> scene.world.restore(snapshot))
                .isInstanceOf(SnapshotException.class)
                .hasMessageContaining("radius must be");
    }

    @Test
    void aPatchedBehaviorThatNeedsATraitWhichWasNotSavedIsReported() {
        Scene scene = Scene.of("......");
        Agent<?> agent = scene.actor(0.5, 0.5).possess(Behaviors.named("brain", Behaviors.idle()));
        RestoreOptions patch = new RestoreOptions().behaviors(Behaviors.named("brain", Move.to(new Vec(5.5, 0.5))));
        assertThat(scene.world.restore(scene.world.save(), patch).notes())
                .anyMatch(note -> note.contains("cannot run until it has") && note.contains("Walk"));
        agent.add(Scene.WALK);
        scene.test.run(6);
        assertThat(scene.distance(agent, 5.5, 0.5)).isLessThan(1e-6);
    }

    /** Counts the fuel that it burns. It can be made to write a snapshot that it refuses. */
    private static final class Engine implements Mover<Cart> {
        int fuel;

        @Override
        public void move(Cart cart, Motion motion) {
            fuel++;
        }

        @Override
        public void save(SnapshotWriter out) {
            out.writeInt(fuel);
        }

        @Override
        public Runnable load(SnapshotReader in) {
            int saved = in.readInt();
            in.require(saved >= 0, "fuel");
            return () -> fuel = saved;
        }
    }

    @Test
    void aMoverSavesAndChecksItsOwnState() {
        Engine engine = new Engine();
        Scene scene = new Scene(Movement.on(Navigator.open(Space.XY)).mover(Cart.class, engine));
        scene.world.add(new Cart(0, 0), Cart.POSE, Scene.FOLK).possess(PATROL, Scene.WALK);
        byte[] snapshot = scene.test.step(5).world().save();
        engine.fuel = -1;
        byte[] bad = scene.world.save();
        scene.world.restore(snapshot);
        assertThat(engine.fuel).isEqualTo(5);
        assertThatThrownBy(() -> scene.world.restore(bad)).hasMessageContaining("fuel");
        assertThat(engine.fuel).isEqualTo(5);
    }

    @Test
    void twoTasksThatADamagedSnapshotGivesOneTripDoNotBothEndIt() {
        Scene scene = Scene.open();
        scene.actor(0, 0).possess(Scene.both(Move.to(new Vec(9, 0)), Move.lookAround(9)), Scene.WALK);
        byte[] good = scene.test.step().world().save();
        int end = good.length - Long.BYTES;
        int interrupted = 0;
        for (int at = 0; at < end; at++) {
            // A snapshot writes the tickets 2 and 1 as 4 and 2.
            if (good[at] != 4) {
                continue;
            }
            byte[] bytes = good.clone();
            bytes[at] = 2;
            ByteBuffer.wrap(bytes).putLong(end, Checksum.of(bytes, end));
            try {
                scene.world.restore(bytes);
            } catch (SnapshotException refused) {
                continue;
            }
            Agent<?> agent = scene.world.agents().get(0);
            interrupted += agent.isRunning("both") ? 0 : 1;
            agent.interrupt("the test is over");
            assertThat(scene.world.leaseCount()).isZero();
        }
        assertThat(interrupted).isOne();
    }
}
