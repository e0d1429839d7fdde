package dev.vigil;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.bt.Abort.BOTH;
import static dev.vigil.bt.BehaviorTree.selector;
import static dev.vigil.bt.BehaviorTree.when;
import static dev.vigil.bt.BehaviorTree.withService;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Key;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.Move;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Walk;
import dev.vigil.perception.Perception;
import dev.vigil.perception.Sight;
import dev.vigil.perception.Tracking;
import dev.vigil.perception.Zone;
import dev.vigil.statetree.StateTree;
import dev.vigil.testkit.Sweep;
import dev.vigil.testkit.TestWorld;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A target climbs out of reach in plain view, walks about up there, and comes down. */
class LadderTest {
    private static final ActorKey TARGET = Key.actor("target");

    static final Behavior<Object> LURK = Move.facing(TARGET, Move.chase(TARGET).asNearAsPossible());

    static final Behavior<Object> STATES = StateTree.named("guard")
            .evaluator(Tracking.target(TARGET))
            .state("chase", s -> s.run(Move.chase(TARGET)).onFailure().goTo("wait"))
            .state("wait", s -> s.background(LURK).when(Move.reachable(TARGET)).goTo("chase"))
            .build();

    static final Behavior<Object> BRANCHES = selector(
            when(Move.reachable(TARGET), BOTH, named("chase", Move.chase(TARGET))),
            when(TARGET.isSet(), BOTH, named("wait", LURK)),
            idle());

    static final Sight EYES = Sight.zones(Zone.cone(15, 110), Zone.sphere(5).onlyKeeping());

    private static final Behavior<Object> TREE = withService(Tracking.target(TARGET), BRANCHES);

    /** In XY the roof is cut off by pits. With heights, it is above open ground. */
    private static final class Yard {
        final Space space;
        final TestWorld test;
        final AiActor player;
        final Agent<?> guard;

        Yard(Space space, boolean states, int hz) {
            this.space = space;
            String rows = "..............\n".repeat(3) + "~~~~~~~~~~~~~~\n..............";
            GridNavigator grid =
                    new GridNavigator(GridMap.ofRows(space == Space.XY ? rows : rows.replace('~', '.')), space);
            if (space != Space.XY) {
                grid.heightLimit(1.5);
            }
            AiWorld world = AiWorld.builder(space)
                    .with(Perception.in(grid))
                    .with(Movement.on(grid))
                    .build();
            test = new TestWorld(world).dt(1.0 / hz);
            player = world.add(Faction.of("intruders"));
            guard = world.add(Faction.of("guards"))
                    .possess(
                            states ? STATES : TREE,
                            Sight.range(20).fovDegrees(360),
                            Walk.speed(3).radius(0.3));
            put(guard.actor(), 0.5, 0.5, 0);
            put(player, 8, 2.5, 0);
        }

        void put(AiActor actor, double u, double v, double height) {
            Pose pose = new Pose();
            space.point(u, v, height, pose.position);
            actor.setPose(pose);
        }

        void climb(double u) {
            put(player, u, 4.5, 3);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "XY, true, 20",
        "XY, false, 60",
        "XY, true, 144",
        "Y_UP, true, 60",
        "Y_UP, false, 20",
        "Z_UP, false, 144"
    })
    void theGuardWaitsBelowWithoutDitheringAndResumesInTheNextUpdate(Space space, boolean states, int hz) {
        Yard yard = new Yard(space, states, hz);
        yard.test.run(1);
        assertThat(yard.guard.isRunning("chase")).isTrue();
        yard.climb(8);
        yard.test.run(3);
        Vec below = yard.guard.actor().position(new Vec());
        assertThat(space.groundDistance(below, yard.player.position(new Vec()))).isLessThan(2);
        assertThat(yard.guard.explain()).containsPattern("target is reachable.*\\(the goal is unreachable\\)");

        List<TraceRecord> trace = yard.test.trace();
        yard.test.run(3);
        assertThat(yard.guard.actor().position(new Vec())).isEqualTo(below);
        assertThat(trace).isEmpty();
        for (int i = 0; i < 2 * hz; i++) {
            yard.climb(8 + (double) i / hz);
            yard.test.step();
        }
        assertThat(trace).noneMatch(TraceRecord.Exited.class::isInstance);
        assertThat(space.u(yard.guard.actor().position(new Vec()))).isGreaterThan(9.3);

        yard.put(yard.player, 13, 2.5, 0);
        yard.test.step();
        assertThat(yard.guard.isRunning("chase")).isTrue();
        yard.test.run(1.5);
        assertThat(yard.guard.actor().distanceTo(yard.player)).isLessThan(0.31);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theStorySurvivesInterruptionsAndRestores(boolean states) {
        new Sweep(14, () -> {
                    Yard yard = new Yard(Space.Y_UP, states, 5);
                    return yard.test.before(3, () -> yard.climb(4)).before(11, () -> yard.put(yard.player, 1, 1, 0));
                })
                .interruptions()
                .restores();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTargetOverheadLeavesAConeButNotAKeepingSphere(boolean sphere) {
        Yard yard = new Yard(Space.Y_UP, true, 20);
        yard.guard.add(sphere ? EYES : Sight.range(15).fovDegrees(110));
        yard.test.run(1);
        yard.climb(8);
        yard.test.run(15);
        assertThat(yard.guard.board().get(TARGET)).isSameAs(sphere ? yard.player : null);
    }

    @Test
    void perceptionRefusesAGridOnAnotherPlane() {
        GridNavigator grid = new GridNavigator(GridMap.ofRows("."), Space.XY);
        assertThatThrownBy(() ->
                        AiWorld.builder(Space.Y_UP).with(Perception.in(grid)).build())
                .hasMessageContaining("does not fit a world of space Y_UP");
    }
}
