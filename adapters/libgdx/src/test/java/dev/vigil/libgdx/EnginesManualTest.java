package dev.vigil.libgdx;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.sequence;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.GridCell;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.Move;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Mover;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.Walk;
import dev.vigil.perception.Perception;
import dev.vigil.perception.Sight;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code of {@code docs/engines.md}. */
class EnginesManualTest {
    private record Guard(Body body) {}

    private static final Faction GUARDS = Faction.of("guards");
    private static final Faction HEROES = Faction.of("heroes");
    private static final Behavior<Object> BRAIN = sequence(Move.to(new Vec(5.5, 0.5)), idle());
    private static final float STEP = 1 / 60f;
    private static final short WALLS = 1;

    /** Six tiles by three. A wall at x = 3 leaves a gap at the top, and there is a pond in the top right corner. */
    private static final String LEVEL = """
            <map orientation='orthogonal' width='6' height='3' tilewidth='16' tileheight='16'>
             <tileset firstgid='1' name='tiles' tilewidth='16' tileheight='16' tilecount='1' columns='1'>
              <image source='tiles.png' width='16' height='16'/>
              <tile id='0'><properties><property name='water' type='bool' value='true'/></properties></tile>
             </tileset>
             <layer name='ground' width='6' height='3'><data encoding='csv'>0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0</data></layer>
             <objectgroup name='collision'><object x='48' y='16' width='16' height='32'/></objectgroup>
            </map>
            """;

    private float unspent;

    @Test
    void aLibgdxGame(@TempDir Path folder) throws IOException {
        TiledMap map = Headless.load(Files.writeString(folder.resolve("level.tmx"), LEVEL), true);
        Physics scene = new Physics();
        World physics = scene.world;
        scene.wall(3, 0, 1, 2);
        Guard pawn = new Guard(scene.ball(0.5f, 0.5f));
        Body playerBody = scene.ball(4.5f, 0.35f);

        GridNavigator grid = TiledGrid.of(map, 1 / 16f)
                .objects("collision", GridCell.WALL)
                .tilesWith("water", GridCell.PIT)
                .build();

        AiWorld world = AiWorld.builder(Space.XY)
                .with(Perception.in(Box2dOcclusion.in(physics)))
                .with(Movement.on(grid).mover(Guard.class, Box2dMover.of(Guard::body)))
                .build();

        AiActor player = world.add(playerBody, Box2dPoses.readOnly(body -> body), HEROES);
        Agent<Guard> guard = world.add(pawn, Box2dPoses.of(Guard::body), GUARDS)
                .possess(BRAIN, Sight.range(8).fovDegrees(360), Walk.speed(2.5).radius(0.3));

        frame(world, physics, 0.2f);
        assertThat(world.system(Perception.class).perceives(guard, player)).isFalse();
        for (int i = 0; i < 250; i++) {
            frame(world, physics, 0.025f);
        }
        assertThat(pawn.body.getPosition().dst(5.5f, 0.5f)).isLessThan(0.16f);
        assertThat(world.system(Perception.class).perceives(guard, player)).isTrue();
        assertThat(grid.cell(5, 2)).isEqualTo(GridCell.PIT);

        Predicate<Fixture> opaque = fixture -> (fixture.getFilterData().categoryBits & WALLS) != 0;
        Occlusion sight = Box2dOcclusion.in(physics, opaque);
        assertThat(sight.blocks(new Sightline().set(new Vec(2, 1), new Vec(4.2, 1))))
                .isTrue();

        ShapeRenderer shapes = new ShapeRenderer();
        Viewport viewport = new FitViewport(6, 3);
        Batch batch = Headless.standIn(Batch.class);
        BitmapFont font = new BitmapFont();

        ShapeDebugRenderer debug = new ShapeDebugRenderer(shapes).show("earshot", false);

        debug.render(world, viewport.getCamera());
        batch.begin();
        debug.renderLabels(batch, font, viewport);
        batch.end();

        physics.dispose();
    }

    private void frame(AiWorld world, World physics, float delta) {
        for (unspent += Math.min(delta, 0.25f); unspent >= STEP; unspent -= STEP) {
            world.update(STEP);
            physics.step(STEP, 6, 2);
        }
    }

    private static final class Npc {
        final Vec at = new Vec();
        final Vec look = new Vec(1, 0, 0);

        void steer(Vec velocity, Vec facing, double dt) {
            at.addScaled(velocity, dt);
            look.set(facing);
        }
    }

    /** Has a wall across the level at x = 3. */
    private static final class Engine {
        boolean rayHitsWall(Vec from, Vec to) {
            return (from.x < 3) != (to.x < 3);
        }
    }

    @Test
    void anyOtherEngine() {
        Engine engine = new Engine();
        Navigator level = Navigator.open(Space.Y_UP);

        PoseAccess<Npc> pose = PoseAccess.readOnly(
                (npc, out) -> out.at(npc.at.x, npc.at.y, npc.at.z).facing(npc.look.x, npc.look.y, npc.look.z));
        Occlusion walls = line -> engine.rayHitsWall(line.from(), line.to());
        Mover<Npc> mover = (npc, motion) -> npc.steer(motion.velocity(), motion.facing(), motion.dt());

        AiWorld world = AiWorld.builder(Space.Y_UP)
                .with(Perception.in(walls))
                .with(Movement.on(level).mover(Npc.class, mover))
                .build();

        Npc hero = new Npc();
        hero.at.set(6, 0, 0);
        AiActor player = world.add(hero, pose, HEROES);
        Agent<Npc> guard =
                world.add(new Npc(), pose, GUARDS).possess(Move.to(new Vec(4, 0, 0)), Sight.range(8), Walk.speed(2));
        for (int i = 1; i <= 120; i++) {
            world.update(STEP);
            if (i % 60 == 0) {
                assertThat(world.system(Perception.class).perceives(guard, player))
                        .isEqualTo(i == 120);
            }
        }
    }
}
