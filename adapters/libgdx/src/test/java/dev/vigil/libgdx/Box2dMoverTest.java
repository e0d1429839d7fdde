package dev.vigil.libgdx;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef.BodyType;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Pose;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.Move;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.Route;
import dev.vigil.movement.Walk;
import dev.vigil.perception.Perception;
import dev.vigil.perception.Sight;
import dev.vigil.testkit.Allocation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Box2dMoverTest {
    private static final PoseAccess<Body> POSE = Box2dPoses.of(body -> body);
    private static final Faction GUARDS = Faction.of("guards");
    private static final Walk WALK = Walk.speed(2).radius(0.3).turnRateDegrees(360);
    private static final GridMap MAP = GridMap.ofRows("""
            ....#...
            ....#...
            ........
            ........
            """);

    private final Physics physics = new Physics();
    private final Body body = physics.ball(0.5f, 0.5f);
    private final Movement movement =
            Movement.on(new GridNavigator(MAP, Space.XY)).mover(Body.class, Box2dMover.of(pawn -> pawn));
    private final AiWorld world = AiWorld.builder(Space.XY)
            .with(Perception.in(Box2dOcclusion.in(physics.world)))
            .with(movement)
            .build();

    Box2dMoverTest() {
        physics.wall(4, 0, 1, 2);
    }

    @AfterEach
    void dispose() {
        physics.world.dispose();
    }

    private Agent<Body> walkTo(double x, double y) {
        return world.add(body, POSE, GUARDS).possess(sequence(Move.to(new Vec(x, y)), idle()), WALK);
    }

    @Test
    void aBodyWalksRoundAWallAndStops() {
        walkTo(7.5, 0.5);
        physics.run(world, 6);
        assertThat(body.getPosition().dst(7.5f, 0.5f)).isLessThan(0.16f);
        assertThat(body.getLinearVelocity().len()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"DynamicBody, 0", "DynamicBody, 20", "KinematicBody, 20"})
    void itWalksAtItsSpeedWhateverItsDampingAndTurnsToItsWay(BodyType type, float damping) {
        body.setType(type);
        body.setLinearDamping(damping);
        walkTo(0.5, 3.5);
        physics.run(world, 0.1);
        assertThat(Math.toDegrees(body.getAngle())).isCloseTo(36, within(0.1));
        physics.run(world, 0.9);
        assertThat(body.getPosition().y).isCloseTo(2.5f, within(0.001f));
        assertThat(Math.toDegrees(body.getAngle())).isCloseTo(90, within(0.1));
    }

    @Test
    void aFacingVectorLeavesTheBodysAngleAlone() {
        Vector2 facing = new Vector2(1, 0);
        AiWorld flat = AiWorld.builder(Space.XY)
                .with(Movement.on(new GridNavigator(MAP, Space.XY))
                        .mover(Body.class, Box2dMover.of(pawn -> pawn, pawn -> facing)))
                .build();
        AiActor actor = flat.add(body, Box2dPoses.of(pawn -> pawn, pawn -> facing), GUARDS)
                .possess(Move.to(new Vec(0.5, 3.5)), WALK)
                .actor();
        physics.run(flat, 1);
        assertThat(facing.dst(0, 1)).isLessThan(0.001f);
        actor.setPose(new Pose().at(2, 3).facing(-1, 0));
        assertThat(facing.dst(-1, 0)).isLessThan(0.001f);
        assertThat(body.getPosition()).isEqualTo(new Vector2(2, 3));
        assertThat(body.getAngle()).isZero();
    }

    @Test
    void aPushCarriesABodyItsLengthAndNotIntoAWall() {
        body.setLinearDamping(10);
        AiActor player = world.add(body, Box2dPoses.readOnly(pawn -> pawn), GUARDS);
        assertThat(movement.push(player, new Vec(2, 0), 0.25, 0.3)).isTrue();
        physics.run(world, 1);
        assertThat(body.getPosition().x).isCloseTo(2.5f, within(0.001f));
        movement.push(player, new Vec(5, 0), 0.25, 0.3);
        physics.run(world, 1);
        assertThat(body.getPosition().x).isCloseTo(3.7f, within(0.02f));
        assertThat(body.getLinearVelocity().len()).isZero();
    }

    @Test
    void box2dCarriesABodyAtMostTwoUnitsInAStep() {
        movement.push(world.add(body, POSE, GUARDS), new Vec(0, 3), 0);
        physics.run(world, 0.5);
        assertThat(body.getPosition().y).isCloseTo(2.5f, within(0.001f));
    }

    @Test
    void aSleepingBodyWakesToWalkAndAPausedOneStands() {
        physics.run(world, 1);
        assertThat(body.isAwake()).isFalse();
        Agent<Body> agent = walkTo(3.5, 0.5);
        physics.run(world, 0.5);
        agent.pause();
        physics.run(world, 0.5);
        assertThat(body.getPosition().x).isCloseTo(1.5f, within(0.001f));
    }

    @Test
    void aStaticBodyIsRefused() {
        body.setType(BodyType.StaticBody);
        walkTo(3.5, 0.5);
        assertThatThrownBy(() -> physics.run(world, 1)).rootCause().hasMessageContaining("static body");
    }

    @Test
    void aWorldWhoseGroundIsNotBox2dsPlaneIsRefused() {
        AiWorld upright = AiWorld.builder(Space.Y_UP)
                .with(Movement.on(Navigator.open(Space.Y_UP)).mover(Body.class, Box2dMover.of(pawn -> pawn)))
                .build();
        upright.add(body, POSE, GUARDS).possess(Move.to(new Vec(5, 0, 5)), WALK);
        assertThatThrownBy(() -> physics.run(upright, 1)).rootCause().hasMessageContaining("Space.XY");
    }

    @Test
    void duringAStepAnActorCanBeRemovedButNotPlaced() {
        AiActor actor = walkTo(3.5, 3.5).actor();
        physics.run(world, 0.05);
        physics.world.setContactFilter((a, b) -> {
            if (physics.world.isLocked() && !actor.isRemoved()) {
                assertThatThrownBy(() -> actor.setPose(new Pose())).hasStackTraceContaining("Box2D callback");
                actor.remove();
            }
            return true;
        });
        physics.ball(2, 2);
        physics.run(world, 2);
        assertThat(actor.isRemoved()).isTrue();
        assertThat(body.getLinearVelocity().len()).isZero();
    }

    @Test
    void theBodyOfAnActorThatATaskRemovedIsLeftAloneOnceTheUpdateReturns() {
        AiActor actor = walkTo(3.5, 3.5).actor();
        physics.run(world, 0.5);
        world.add(GUARDS).possess(sequence(action("kill", context -> actor.remove()), idle()));
        world.update(1 / 60.0);
        assertThat(body.getLinearVelocity().len()).isZero();
        physics.world.destroyBody(body);
        Body next = physics.ball(6, 3);
        assertThat(next).isSameAs(body);
        next.setLinearVelocity(1, 0);
        world.update(1 / 60.0);
        assertThat(next.getLinearVelocity().x).isEqualTo(1);
    }

    @Test
    void aTaskCanDropTheBodyOfTheActorThatItRemoves() {
        Body[] held = {body};
        AiWorld game = AiWorld.builder(Space.XY)
                .with(Movement.on(Navigator.open(Space.XY)).mover(Body[].class, Box2dMover.of(pawn -> pawn[0])))
                .build();
        Agent<Body[]> victim = game.add(held, Box2dPoses.<Body[]>of(pawn -> pawn[0]), GUARDS)
                .possess(Move.to(new Vec(3.5, 3.5)), WALK);
        physics.run(game, 0.5);
        game.add(GUARDS).possess(action("kill", context -> {
            victim.actor().remove();
            held[0] = null;
        }));
        physics.run(game, 0.1);
        assertThat(body.getLinearVelocity().len()).isZero();
    }

    @Test
    void aRestorePutsTheBodyBackAndItGoesOnAsBefore() {
        walkTo(3.5, 3.5);
        physics.run(world, 0.1);
        byte[] snapshot = world.save();
        physics.run(world, 1);
        long hash = world.hash();
        world.restore(snapshot);
        assertThat(body.getPosition().dst(0.5f, 0.5f)).isCloseTo(0.2f, within(0.001f));
        physics.run(world, 1);
        assertThat(world.hash()).isEqualTo(hash);
    }

    @Test
    void aBodyThatStoodWhenItWasSavedStandsAfterARestore() {
        Behavior<Object> walk = Move.to(new Vec(3.5, 3.5));
        world.add(body, POSE, GUARDS).possess(sequence(waitSeconds(1), walk), WALK);
        physics.run(world, 0.1);
        byte[] snapshot = world.save();
        physics.run(world, 1.5);
        world.restore(snapshot);
        physics.run(world, 0.5);
        assertThat(body.getPosition()).isEqualTo(new Vector2(0.5f, 0.5f));
    }

    @Test
    void aWarmUpdateWithRaysAndWalkingAllocatesNothing() {
        Route route = Route.loop(new Vec(0.5, 0.5), new Vec(7.5, 0.5));
        Agent<Body> guard = world.add(body, POSE, GUARDS)
                .possess(Move.along(route), WALK, Sight.range(12).fovDegrees(360));
        AiActor player = world.add(physics.ball(1.5f, 3.5f), POSE, Faction.of("players"));
        physics.run(world, 1);
        assertThat(world.system(Perception.class).perceives(guard, player)).isTrue();
        physics.run(world, 30);
        assertThat(Allocation.bytes(() -> physics.run(world, 10))).isZero();
    }
}
