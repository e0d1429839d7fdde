package dev.vigil.libgdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef.BodyType;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.QueryCallback;
import com.badlogic.gdx.physics.box2d.RayCastCallback;
import com.badlogic.gdx.physics.box2d.World;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Line of sight by Box2D rays, in a world of {@link Space#XY} with Box2D's units. A point inside a blocking fixture
 * neither sees nor is seen; chains and edges have no inside. Use it on the thread that steps the physics.
 */
public final class Box2dOcclusion implements Occlusion {
    /** Box2D aborts the process on a ray whose squared length is 0 as a float. This keeps well clear of that. */
    private static final float LEAST_SQUARED_LENGTH = 1e-12f;

    private static final float END_RAY = 0;
    private static final float SKIP_FIXTURE = -1;

    private final World physics;
    private final Predicate<Fixture> opaque;
    private final Vector2 from = new Vector2();
    private final Vector2 to = new Vector2();
    private final Vec place = new Vec();
    private final QueryCallback atStart = fixture -> !(fixture.testPoint(from) && settles(fixture));
    private final RayCastCallback onRay = (fixture, point, normal, share) -> settles(fixture) ? END_RAY : SKIP_FIXTURE;

    private @Nullable AiActor viewer;
    private @Nullable AiActor target;
    private @Nullable Throwable failure;
    private boolean blocked;

    private Box2dOcclusion(World physics, Predicate<Fixture> opaque) {
        this.physics = requireNonNull(physics, "physics must not be null");
        this.opaque = requireNonNull(opaque, "blocks must not be null");
    }

    /** The fixtures of static bodies block, except sensors. So characters neither hide each other nor stop arrows short. */
    public static Box2dOcclusion in(World physics) {
        return in(physics, fixture -> !fixture.isSensor() && fixture.getBody().getType() == BodyType.StaticBody);
    }

    /**
     * The fixtures that pass a test block, sensors included, except on the viewer's and the target's own bodies. A body is
     * an actor's own if it is the pawn, has the pawn as its user data, or is not static and has its origin exactly at the
     * actor's position.
     *
     * @param blocks runs inside a Box2D query, so it must neither change the physics nor query it
     */
    public static Box2dOcclusion in(World physics, Predicate<Fixture> blocks) {
        return new Box2dOcclusion(physics, blocks);
    }

    @Override
    public boolean fits(Space space) {
        return space == Space.XY;
    }

    /** A line that floats cannot hold, because it is too long or not finite, is blocked. */
    @Override
    public boolean blocks(Sightline line) {
        VectorPoses.copy(line.from(), from);
        VectorPoses.copy(line.to(), to);
        float squaredLength = from.dst2(to);
        if (!Float.isFinite(squaredLength)) {
            return true;
        }
        viewer = line.viewer();
        target = line.target();
        blocked = false;
        if (squaredLength >= LEAST_SQUARED_LENGTH) {
            physics.rayCast(onRay, from, to);
        }
        if (!blocked) {
            // A ray misses the fixtures that it starts in.
            physics.QueryAABB(atStart, from.x, from.y, from.x, from.y);
        }
        viewer = null;
        target = null;
        throwAnyFailure();
        return blocked;
    }

    /** Whether the question is answered. What the game's code throws is held back until the native call has returned. */
    private boolean settles(Fixture fixture) {
        try {
            blocked = opaque.test(fixture) && !owns(viewer, fixture.getBody()) && !owns(target, fixture.getBody());
        } catch (RuntimeException | Error thrown) {
            failure = thrown;
            blocked = true;
        }
        return blocked;
    }

    private void throwAnyFailure() {
        Throwable thrown = failure;
        failure = null;
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
        if (thrown instanceof Error error) {
            throw error;
        }
    }

    private boolean owns(@Nullable AiActor actor, Body body) {
        if (actor == null) {
            return false;
        }
        Object pawn = actor.pawn();
        if (pawn == body || pawn == body.getUserData()) {
            return true;
        }
        if (body.getType() == BodyType.StaticBody || actor.isRemoved()) {
            return false;
        }
        actor.position(place);
        Vector2 origin = body.getPosition();
        return origin.x == (float) place.x && origin.y == (float) place.y;
    }
}
