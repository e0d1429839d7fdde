package dev.vigil.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef.BodyType;
import com.badlogic.gdx.physics.box2d.Fixture;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.perception.Perception;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class Box2dOcclusionTest {
    private static final Faction ANY = Faction.of("any");

    private final Physics physics = new Physics();
    private Box2dOcclusion sight = Box2dOcclusion.in(physics.world);
    private final AiWorld world = AiWorld.builder(Space.XY).build();

    @AfterEach
    void dispose() {
        physics.world.dispose();
    }

    /** Asks in both directions, which must agree. */
    private boolean blocks(double x0, double y0, double x1, double y1) {
        boolean forth = sight.blocks(new Sightline().set(new Vec(x0, y0), new Vec(x1, y1)));
        assertThat(sight.blocks(new Sightline().set(new Vec(x1, y1), new Vec(x0, y0))))
                .isEqualTo(forth);
        return forth;
    }

    private boolean blocks(AiActor viewer, AiActor target) {
        return sight.blocks(
                new Sightline().set(viewer.position(new Vec()), target.position(new Vec()), viewer, target));
    }

    private AiActor actor(Body body) {
        return world.add(new Object(), Box2dPoses.readOnly(pawn -> body), ANY);
    }

    @Test
    void boxesAndChainsBlockFromBothSides() {
        physics.wall(2, 0, 1, 1);
        physics.chain(2, 5, 2, 6, 2, 7);
        assertThat(blocks(0, 0.5, 5, 0.5)).isTrue();
        assertThat(blocks(0, 5.5, 5, 5.5)).isTrue();
        assertThat(blocks(0, 3, 5, 3)).isFalse();
        assertThat(blocks(0, 0.5, 1.9, 0.5)).isFalse();
    }

    @Test
    void aPointInsideAFixtureNeitherSeesNorIsSeen() {
        physics.wall(2, 0, 1, 1);
        physics.ball(10, 10).setType(BodyType.StaticBody);
        assertThat(blocks(2.5, 0.5, 5, 0.5)).isTrue();
        assertThat(blocks(2.4, 0.5, 2.6, 0.5)).isTrue();
        assertThat(blocks(10, 10, 12, 12)).isTrue();
        assertThat(blocks(10.28, 10.28, 12, 12))
                .as("only in the ball's bounding box")
                .isFalse();
    }

    @Test
    void raysThatBox2dCannotCastAreAnsweredWithoutIt() {
        physics.wall(2, 0, 1, 1);
        assertThat(blocks(1, 1, 1, 1)).isFalse();
        assertThat(blocks(1, 1, 1 + 1e-12, 1)).isFalse();
        assertThat(blocks(0, 0, 1e-30, 0)).isFalse();
        assertThat(blocks(0, 0, 2e-6, 0)).isFalse();
        assertThat(blocks(2.5, 0.5, 2.5 + 1e-12, 0.5)).isTrue();
        assertThat(blocks(0, 5, Double.NaN, 5)).isTrue();
        assertThat(blocks(0, 5, 1e300, 5)).isTrue();
    }

    @Test
    void sensorsBlockOnlyWhenAskedTo() {
        physics.wall(2, 0, 1, 1).getFixtureList().first().setSensor(true);
        assertThat(blocks(0, 0.5, 5, 0.5)).isFalse();
        assertThat(blocks(2.5, 0.5, 5, 0.5)).isFalse();
        sight = Box2dOcclusion.in(physics.world, Fixture::isSensor);
        assertThat(blocks(0, 0.5, 5, 0.5)).isTrue();
    }

    @Test
    void theRayGoesOnPastWhatAFilterLetsThrough() {
        Fixture glass = physics.wall(2, 0, 1, 1).getFixtureList().first();
        physics.wall(4, 0, 1, 1);
        sight = Box2dOcclusion.in(physics.world, fixture -> fixture != glass);
        assertThat(blocks(0, 0.5, 3.5, 0.5)).isFalse();
        assertThat(blocks(0, 0.5, 6, 0.5)).isTrue();
    }

    @Test
    void bodiesThatMoveBlockOnlyWhenAskedToAndNeverForTheirOwnActors() {
        AiActor left = actor(physics.ball(0.1f, 0));
        AiActor middle = actor(physics.ball(2.1f, 0));
        AiActor right = actor(physics.ball(4.1f, 0));
        assertThat(blocks(left, right)).isFalse();
        sight = Box2dOcclusion.in(physics.world, fixture -> true);
        assertThat(blocks(left, middle)).isFalse();
        assertThat(blocks(left, right)).isTrue();
    }

    @Test
    void aStaticBodyIsOwnedThroughItsUserData() {
        AiActor viewer = world.add(physics.ball(0, 0), Box2dPoses.of(body -> body), ANY);
        Body base = physics.wall(2, -0.5f, 1, 1);
        AiActor turret = world.add("turret", PoseAccess.readOnly((pawn, pose) -> pose.at(2.5, 0)), ANY);
        assertThat(blocks(viewer, turret)).isTrue();
        base.setUserData(turret.pawn());
        assertThat(blocks(viewer, turret)).isFalse();
    }

    @Test
    void whatAFilterThrowsReachesTheCallerAndLeavesNoTrace() {
        physics.wall(2, 0, 1, 1);
        sight = Box2dOcclusion.in(physics.world, fixture -> {
            throw new IllegalStateException("no user data");
        });
        assertThatThrownBy(() -> blocks(0, 0.5, 5, 0.5)).hasMessage("no user data");
        assertThat(blocks(0, 3, 5, 3)).isFalse();
    }

    @Test
    void aWorldIn3dIsRefused() {
        assertThatThrownBy(() ->
                        AiWorld.builder(Space.Y_UP).with(Perception.in(sight)).build())
                .hasMessageContaining("Y_UP");
    }
}
