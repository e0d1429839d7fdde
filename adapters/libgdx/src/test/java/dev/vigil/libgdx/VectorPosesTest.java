package dev.vigil.libgdx;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.sequence;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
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
import dev.vigil.testkit.Allocation;
import org.junit.jupiter.api.Test;

class VectorPosesTest {
    record Sprite(Vector2 position, Vector2 facing) {}

    record Model(Vector3 position, Vector3 facing) {}

    static final PoseAccess<Sprite> SPRITE = VectorPoses.of2d(Sprite::position, Sprite::facing);
    static final PoseAccess<Model> MODEL = VectorPoses.of3d(Model::position, Model::facing);

    private static final Faction ANY = Faction.of("any");

    private static void run(AiWorld world, int updates) {
        for (int i = 0; i < updates; i++) {
            world.update(1.0 / 60);
        }
    }

    @Test
    void aModelIsWalkedTurnedAndRestored() {
        AiWorld world = AiWorld.builder(Space.Y_UP)
                .with(Movement.on(Navigator.open(Space.Y_UP)))
                .build();
        Model model = new Model(new Vector3(1, 2, 3), new Vector3(1, 0, 0));
        world.add(model, MODEL, ANY).possess(sequence(Move.to(new Vec(1, 2, 5)), idle()), Walk.speed(2));
        byte[] snapshot = world.save();
        run(world, 90);
        assertThat(model.position.dst(1, 2, 5)).isLessThan(1e-5f);
        assertThat(model.facing.dst(0, 0, 1)).isLessThan(1e-5f);
        world.restore(snapshot);
        assertThat(model).isEqualTo(new Model(new Vector3(1, 2, 3), new Vector3(1, 0, 0)));
    }

    @Test
    void readOnlyPosesAreReadAndCannotBeMoved() {
        Sprite sprite = new Sprite(new Vector2(1, 2), new Vector2(0, 3));
        AiActor flat = AiWorld.builder(Space.XY)
                .build()
                .add(sprite, VectorPoses.readOnly2d(Sprite::position, Sprite::facing), ANY);
        Model model = new Model(new Vector3(1, 2, 3), new Vector3(0, 0, 2));
        AiActor solid = AiWorld.builder(Space.Y_UP)
                .build()
                .add(model, VectorPoses.readOnly3d(Model::position, Model::facing), ANY);
        assertThat(flat.position(new Vec())).isEqualTo(new Vec(1, 2));
        assertThat(flat.facing(new Vec())).isEqualTo(new Vec(0, 1));
        assertThat(solid.position(new Vec())).isEqualTo(new Vec(1, 2, 3));
        assertThat(solid.facing(new Vec())).isEqualTo(new Vec(0, 0, 1));
        assertThat(flat.isMovable() || solid.isMovable()).isFalse();
    }

    @Test
    void roundingToFloatsDoesNotCatchASpriteOnCornersAndNothingIsAllocated() {
        GridMap map = GridMap.ofRows(".#...", ".#.#.", "...#.");
        AiWorld world = AiWorld.builder(Space.XY)
                .with(Movement.on(new GridNavigator(map, Space.XY, 0.6, new Vec(1000, 1000))))
                .build();
        Sprite sprite = new Sprite(new Vector2(1000.3f, 1000.3f), new Vector2());
        Route route = Route.loop(new Vec(1002.7, 1001.5), new Vec(1000.3, 1000.3));
        world.add(sprite, SPRITE, ANY).possess(Move.along(route), Walk.speed(2).radius(0.3));
        int updates = 0;
        while (sprite.position.dst(1002.7f, 1001.5f) > 0.04f && updates++ < 600) {
            run(world, 1);
        }
        assertThat(updates).as("a way of 6 units, just as wide as the body").isBetween(175, 185);
        run(world, 1200);
        assertThat(Allocation.bytes(() -> run(world, 600))).isZero();
    }
}
