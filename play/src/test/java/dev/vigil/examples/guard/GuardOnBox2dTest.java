package dev.vigil.examples.guard;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.BodyDef.BodyType;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.libgdx.Box2dMover;
import dev.vigil.libgdx.Box2dOcclusion;
import dev.vigil.libgdx.Box2dPoses;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Route;
import dev.vigil.perception.Noise;
import dev.vigil.perception.Perception;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The guard's behavior as it is, with Box2D for its body and its sight. */
class GuardOnBox2dTest {
    private static final float STEP = 1 / 60f;

    static {
        GdxNativesLoader.load();
    }

    private final World physics = new World(new Vector2(), true);
    private final Body body = ball(1.5f, 1.5f);
    private final Body player = ball(4.5f, 5.5f);
    private final GridNavigator grid = new GridNavigator(GridMap.ofRows("""
                    ............
                    ............
                    ............
                    ##########..
                    ............
                    ............
                    ............
                    """), Space.XY);
    private final Perception perception = Perception.in(Box2dOcclusion.in(physics));
    private final AiWorld world = AiWorld.builder(Space.XY)
            .with(perception)
            .with(Movement.on(grid).mover(Guard.class, Box2dMover.of(pawn -> body)))
            .build();
    private final Agent<Guard> guard = world.add(
                    new Guard(new Vec(), Route.loop(new Vec(6.5, 1.5), new Vec(1.5, 1.5))),
                    Box2dPoses.of(pawn -> body),
                    Faction.of("guards"))
            .possess(GuardAi.BRAIN, GuardAi.EYES, GuardAi.EARS, GuardAi.LEGS);

    @AfterEach
    void dispose() {
        physics.dispose();
    }

    @Test
    void itPatrolsInvestigatesChasesAndGivesUp() {
        PolygonShape wall = new PolygonShape();
        wall.setAsBox(5, 0.5f);
        body(BodyType.StaticBody, 5, 3.5f, wall);
        world.add(player, Box2dPoses.readOnly(pawn -> pawn), Faction.of("intruders"));

        for (int i = 0; i < 600; i++) {
            step();
            assertThat(guard.isRunning("patrol"))
                    .as("the wall hides the player")
                    .isTrue();
        }
        perception.emit(Noise.of("clatter"), new Vec(8.5, 5.5), null);
        until("investigate", 0.5);
        until("chase", 10);
        assertThat(body.getPosition().y).as("it has come round the wall").isGreaterThan(3);
        for (int i = 0; i < 240; i++) {
            step();
        }
        assertThat(guard.isRunning("chase")).isTrue();
        assertThat(body.getPosition().dst(player.getPosition())).isLessThan(0.7f);

        player.setTransform(40, 40, 0);
        until("investigate", 4);
        until("patrol", 10);
        for (int i = 0; i < 600; i++) {
            step();
        }
        assertThat(body.getPosition().y).as("it is back on its beat").isLessThan(3);
    }

    private void until(String state, double seconds) {
        double limit = world.time() + seconds;
        while (!guard.isRunning(state)) {
            assertThat(world.time())
                    .as(() -> "waiting for " + state + ": " + guard.explain())
                    .isLessThan(limit);
            step();
        }
    }

    private void step() {
        world.update(STEP);
        physics.step(STEP, 6, 2);
    }

    private Body ball(float x, float y) {
        CircleShape shape = new CircleShape();
        shape.setRadius(0.3f);
        return body(BodyType.DynamicBody, x, y, shape);
    }

    private Body body(BodyType type, float x, float y, Shape shape) {
        BodyDef definition = new BodyDef();
        definition.type = type;
        definition.position.set(x, y);
        definition.linearDamping = 10;
        definition.fixedRotation = true;
        Body made = physics.createBody(definition);
        made.createFixture(shape, 1);
        shape.dispose();
        return made;
    }
}
